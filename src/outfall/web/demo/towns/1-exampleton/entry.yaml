scenes:
  - at: -200 19:00
    do: practices.adopt
    by: Board of Selectmen
    practices:
      Storing scrap and vehicles: Drain all fluids indoors before a vehicle is stored, and keep batteries and engines under a roof.
      Spill readiness: Keep a spill kit and a drain cover within reach of each place where fluids are handled.
      Washing vehicles: Wash only on a pad that drains to a holding tank or the sanitary sewer.
      Sweeping lots: Sweep paved lots once a year.
  - {at: -90 19:00, do: practices.retire, activity: Sweeping lots, reason: Repealed by vote of the Selectmen.}
people:
  salvage: {name: Never-Never Salvage Inc., kind: business, care_of: "Attn: Rory Rustbucket", mailing_address: "60 Nowhere Spur\nExampleton, CT 00001"}
properties:
  - {address: 60 Nowhere Spur, parcel: 005-0060, land_use: industrial, owner: salvage}
cases:
  salvage:
    at: -30 09:00
    place: 60 Nowhere Spur
    source: staff
    summary: Rust-colored water with a sheen leaves the salvage yard's outlet in dry weather.
    assignee: coordinator
    then:
      - {at: -30 10:00, party: salvage, role: operator}
      - at: -29 09:00
        letter: entry_request
        says: {method: hand, purpose: To inspect the yard's drains and sample its outlet., proposed_time: {at: -24 10:00}, answer_by: {day: -25}}
      - {at: -29 11:00, step: letter_served, method: hand, under: entry_requested}
      - {at: -26 10:00, step: entry_refused, refusal: refused, account: Rory Rustbucket locked the gate and said that nobody from the town would come in.}
      - at: -25 09:00
        letter: warrant_request
        says:
          counsel: "Avery Affidavit, Town Attorney\n2 Imaginary Green\nExampleton, CT 00001"
          ground: probable_cause
          support: On three dry days the outlet below the yard ran rust-colored, with a sheen. No other property drains to it.
          witness: Indy Inlet, inspector
      - {at: -21 14:00, step: warrant_granted, court: Make-Believe Superior Court, terms: To inspect the yard and sample its drains by day., until: {day: -15}}
      - at: -19 10:00
        step: entry_made
        entered_by: Indy Inlet and Casey Culvert
        found: Engines were stored in the open beside the yard drain. Two samples were taken.
        safety_rules: Hard hats, and stay clear of the crusher.
        rules_kept: true
      - {at: -19 11:00, step: device_installed, device: Sampler in the outlet manhole, collect_by: {day: 2}, permitted: true}
      - at: -17 09:00
        do: practices.require
        tick: [Storing scrap and vehicles, Spill readiness]
        says: {method: hand, observed: Engines were leaking in the open beside the yard drain., done_by: {day: 6}}
      - {at: -17 11:00, step: letter_served, method: hand, under: practices_required}
      - {at: -16 09:00, step: permit_proof_demanded, activity: industrial, proof: The notice of coverage and the last four inspection reports., done_by: {day: -4}}
      - {at: -5 09:00, step: permit_proof_received, permit_number: SAMPLE-0060}
