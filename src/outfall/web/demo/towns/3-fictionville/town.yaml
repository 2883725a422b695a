# Everything here is made up. Times are business days from today, then the hour.
id: fictionville
rulebook: north-salem-ny
town: {name: Town of Fictionville, short_name: Fictionville}
since: -300 09:00
closure: {day: -24, reason: Offices closed for a water main break}
staff: {coordinator: Cam Crossdrain, inspector: Izzy Impervious}
letterhead:
  address: "5 Tall Tale Road\nFictionville, NY 00003"
  phone: 914-555-0100
  email: highway@fictionville.example
  remittance_address: "Town Court\n7 Tall Tale Road\nFictionville, NY 00003"
  signer_name: Cam Crossdrain
  signer_title: Highway Superintendent
people:
  stable: {name: Unicorn Stables LLC, kind: business, care_of: "Attn: Harper Hoof", mailing_address: "77 Folklore Road\nFictionville, NY 00003"}
  septic: {name: Lou Leachfield, mailing_address: "14 Myth Lake Drive\nFictionville, NY 00003", phone: 914-555-0134}
  wash: {name: Rinse & Repeat Detailing, kind: business, mailing_address: "2 Parable Place\nFictionville, NY 00003"}
  mason: {name: Marty Mortar, mailing_address: "19 Yarn Hill Road\nFictionville, NY 00003"}
  inn: {name: Once Upon an Inn Corp., kind: business, mailing_address: "30 Fable Street\nFictionville, NY 00003"}
properties:
  - {address: 30 Fable Street, parcel: 5.16-2-30, land_use: commercial, owner: inn}
  - {address: 77 Folklore Road, parcel: 15.-1-77, land_use: agricultural, owner: stable}
  - {address: 14 Myth Lake Drive, parcel: 26.7-2-14, land_use: residential, owner: septic}
  - {address: 2 Parable Place, parcel: 5.12-1-2, land_use: commercial, owner: wash}
  - {address: 19 Yarn Hill Road, parcel: 37.-3-19, land_use: residential, owner: mason}
cases:
  old_manure:
    at: -240 09:00
    place: 77 Folklore Road
    summary: Brown water from the manure pile runs into the road ditch.
    assignee: inspector
    then:
      - {at: -240 11:00, step: violation_found, note: Runoff from an uncovered manure pile was flowing into the town's ditch.}
      - {at: -240 13:00, party: stable, role: owner}
      - {at: -239 09:00, letter: notice, says: {method: certified_mail, violations: [illegal_discharge], remedies: [cease, best_practices]}}
      - {at: -239 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0020}
      - {at: -239 15:00, step: notice_filed}
      - {at: -236 10:00, step: notice_received}
      - {at: -228 10:00, step: response_received}
      - {at: -223 10:00, step: correction_plan_received}
      - {at: -218 10:00, step: reinspected, corrected: true}
      - {at: -195 10:00, step: convicted, amount: 350}
      - {at: -190 10:00, step: fine_paid, amount: 350}
      - {at: -189 10:00, close: corrected}
  inn:
    at: -45 09:00
    place: 30 Fable Street
    summary: The inn's kitchen floor drain is tied into the storm sewer.
    assignee: coordinator
    paper:
      file: ID-17
      party: inn
      role: owner
      steps:
        - {on: -70, step: violation_found}
        - {on: -69, step: notice_issued}
        - {on: -69, step: notice_served, method: certified_mail}
        - {on: -69, step: notice_filed}
        - {on: -66, step: notice_received}
        - {on: -65, step: response_received}
        - {on: -56, step: correction_plan_received}
        - {on: -53, step: plan_reviewed, reviewers: Cam Crossdrain, concerns_remain: false}
        - {on: -52, step: site_evaluated, reviewers: Cam Crossdrain}
        - {on: -50, step: remedy_authorized, until: {day: 0}}
  septic:
    at: -38 10:30
    place: 14 Myth Lake Drive
    summary: Wet, foul-smelling patch at the roadside, uphill from the lake.
    complainant: {name: Lake Association (made up), email: lake@example.org}
    assignee: coordinator
    then:
      - {at: -37 09:30, step: violation_found, note: An overflow pipe from the septic tank discharges to the roadside ditch., photo: "#6b6247"}
      - {at: -37 09:45, verdict: {source: sewage}}
      - {at: -37 13:00, party: septic, role: owner}
      - {at: -36 09:00, letter: notice, says: {method: certified_mail, violations: [sewage_connection], remedies: [eliminate]}}
      - {at: -36 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0021}
      - {at: -36 15:00, step: notice_filed}
      - {at: -33 10:00, step: notice_received}
      - {at: -31 10:00, step: response_received}
      - at: -26 10:00
        step: correction_plan_received
        <<: &whole {professional: true, forms_and_fees: true, copies: true, standards: true, other_permits: true, timeline: true}
      - {at: -25 10:00, step: plan_reviewed, reviewers: Cam Crossdrain and the Consulting Engineer, concerns_remain: true, note: Show the new leach field's distance from the lake.}
      - {at: -23 10:00, step: site_evaluated, reviewers: Izzy Impervious}
      - {at: -23 14:00, letter: revision, says: {method: first_class_mail, concerns: Show the new leach field's distance from the lake., date: {day: -17}}}
      - {at: -23 15:00, step: letter_served, under: revision_requested, method: first_class_mail}
      - {at: -18 10:00, step: plan_revised, <<: *whole}
      - {at: -16 10:00, step: plan_reviewed, reviewers: Cam Crossdrain and the Consulting Engineer, concerns_remain: false}
      - at: -14 10:00
        letter: authorization
        says:
          method: hand
          work: Remove the overflow pipe and build a new leach field, as the revised plans show.
          until: {day: 15}
          milestones: [{task: Cap the overflow pipe, due: {day: -9}, kind: other}, {task: Begin the leach field, due: {day: 3}, kind: start_construction}]
      - {at: -14 11:00, step: letter_served, under: remedy_authorized, method: hand}
      - {at: -14 13:00, step: bond_recommended, engineer: Eden Estimate, amount: 18000}
      - {at: -14 14:00, letter: bond, says: {method: hand, amount: 18000, date: {day: -6}}}
      - {at: -14 15:00, step: letter_served, under: bond_required, method: hand}
      - {at: -11 10:00, step: bond_cleared, attorney: Bailey Brief}
      - {at: -10 10:00, step: milestone_met}
      - {at: -9 20:00, step: bond_approved, until: {day: 120}, resolution: "41"}
      - {at: -8 10:00, step: bond_posted, until: {day: 120}, amount: 18000, form: letter_of_credit, issuer: "Storybook Savings, no. 0007"}
      - {at: -3 10:00, step: remedy_inspected, as_planned: true}
  detailing:
    at: -30 13:00
    place: 2 Parable Place
    source: staff
    summary: Cars are washed for pay on the open lot, and the suds run to the drain.
    assignee: coordinator
    then:
      - {at: -30 13:30, step: violation_found, note: Soapy water from commercial car washing was entering the catch basin., photo: "#cfe3ee"}
      - {at: -30 13:40, verdict: {source: vehicle_washing, purpose: commercial, pollutants: true}}
      - {at: -30 15:00, party: wash, role: operator}
      - {at: -29 09:00, letter: notice, says: {method: certified_mail, violations: [illegal_discharge], remedies: [cease]}}
      - {at: -29 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0022}
      - {at: -29 15:00, step: notice_filed}
      - {at: -27 10:00, step: notice_received}
      - {at: -26 10:00, step: response_received}
      - {at: -22 10:00, step: appeal_filed}
      - {at: -6 19:30, step: hearing_held}
      - {at: -1 19:30, step: appeal_decided, outcome: affirmed}
  manure:
    at: -7 08:45
    place: 77 Folklore Road
    summary: The manure pile is back beside the ditch.
    complainant: {name: Nell Nextdoor}
    assignee: inspector
    then:
      - {at: -6 10:00, step: violation_found, note: A new manure pile stands uncovered six feet from the ditch and drains into it., photo: "#5d4426"}
      - {at: -6 13:00, party: stable, role: owner}
      - at: -5 09:00
        letter: notice
        says: {method: certified_mail, violations: [illegal_discharge, best_practices], remedies: [abate, best_practices], correct_by: {day: 10}}
      - {at: -5 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0023}
  concrete:
    at: -2 14:00
    place: 19 Yarn Hill Road
    source: staff
    summary: A concrete mixer was washed out into the road ditch.
    assignee: inspector
    then:
      - {at: -2 14:20, step: violation_found, note: Concrete slurry covers about thirty feet of the ditch., photo: "#b5b3ad"}
  leaves:
    at: -12 09:10
    place: Ditch along Folklore Road, near the stone bridge
    summary: Truckloads of leaves and clippings were dumped in the ditch.
    then:
      - {at: -11 10:00, note: "Tire tracks, but no witness. A neighbor thinks that it was a landscaper's truck."}
