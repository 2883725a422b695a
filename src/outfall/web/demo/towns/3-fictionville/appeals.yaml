people:
  orchard: {name: Golden Apple Myth Orchard LLC, kind: business, mailing_address: "48 Legend Lane\nFictionville, NY 00003"}
  boatyard: {name: Wynn Windlass, mailing_address: "3 Mermaid Cove Road\nFictionville, NY 00003"}
properties:
  - {address: 48 Legend Lane, parcel: 41.-2-48, land_use: agricultural, owner: orchard}
  - {address: 3 Mermaid Cove Road, parcel: 26.9-1-3, land_use: commercial, owner: boatyard}
cases:
  appeal_in_court:
    at: -58 09:00
    place: 48 Legend Lane
    source: staff
    summary: Rinse water from the cider press runs to the road ditch.
    assignee: coordinator
    then:
      - {at: -58 10:00, step: violation_found, note: Rinse water and pulp from the cider press were running to the road ditch.}
      - {at: -58 13:00, party: orchard, role: owner}
      - {at: -57 09:00, step: notice_issued}
      - {at: -57 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0271}
      - {at: -57 15:00, step: notice_filed}
      - {at: -55 10:00, step: notice_received}
      - {at: -54 10:00, step: response_received}
      - {at: -52 10:00, step: correction_plan_received}
      - {at: -51 10:00, step: appeal_filed, reasons: The ditch is not part of the town's storm sewer system.}
      - {at: -39 20:00, step: hearing_held}
      - {at: -39 20:30, step: appeal_decided, outcome: affirmed}
      - at: -38 10:00
        letter: appeal_decision
        says:
          method: certified_mail
          findings: The town built the ditch and maintains it, and it drains to the town's culvert.
          vote: 4 to 1
          signer: "Sal Supervisor\nTown Supervisor"
      - {at: -38 14:00, step: decision_mailed, method: certified_mail, tracking: 0000 0000 0000 0000 0272, under: decision_written}
      - {at: -38 15:00, step: decision_filed}
      - {at: -36 10:00, step: delivery_confirmed}
      - {at: -35 10:00, step: reinspected, corrected: true}
      - {at: -8 10:00, step: court_review_filed, court: Make-Believe County Court, docket_number: 00-0001, answer_by: {day: 12}}
  appeal_to_schedule:
    at: -12 09:00
    place: 3 Mermaid Cove Road
    source: staff
    summary: Hulls are power-washed beside the storm drain.
    assignee: coordinator
    then:
      - {at: -12 10:00, step: violation_found, note: Wash water with flakes of bottom paint was entering the storm drain.}
      - {at: -12 13:00, party: boatyard, role: owner}
      - {at: -11 09:00, step: notice_issued}
      - {at: -11 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0273}
      - {at: -11 15:00, step: notice_filed}
      - {at: -9 10:00, step: notice_received}
      - {at: -8 10:00, step: response_received}
      - {at: -4 10:00, step: appeal_filed, reasons: "The wash water is caught in a tank, and only rain reaches the drain."}
