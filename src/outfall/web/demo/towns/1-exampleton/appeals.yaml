people:
  nursery: {name: Tall Story Nursery LLC, kind: business, mailing_address: "5 Daydream Lane\nExampleton, CT 00001"}
  kennel: {name: Kit Kennel, mailing_address: "61 Shaggy Dog Road\nExampleton, CT 00001"}
properties:
  - {address: 5 Daydream Lane, parcel: 017-0005, land_use: agricultural, owner: nursery}
  - {address: 61 Shaggy Dog Road, parcel: 026-0061, land_use: commercial, owner: kennel}
cases:
  appeal_upheld:
    at: -56 09:00
    place: 5 Daydream Lane
    source: staff
    summary: Rust-colored water runs from a pipe below the nursery.
    assignee: coordinator
    then:
      - {at: -56 10:00, step: violation_found, note: Rust-colored water was running from a pipe below the greenhouses into the road drain.}
      - {at: -56 13:00, party: nursery, role: owner}
      - {at: -55 09:00, step: notice_issued}
      - {at: -55 11:00, step: notice_served, method: hand}
      - {at: -51 10:00, step: reinspected, corrected: false}
      - {at: -49 10:00, step: appeal_filed, reasons: "The pipe carries a spring, and the color is iron from the ground."}
      - at: -42 10:00
        letter: appeal_decision
        says: {method: hand, outcome: affirmed, findings: Nothing was offered to show where the water comes from.}
      - {at: -42 14:00, step: decision_notified, method: hand, timed: true}
      - {at: -34 10:00, step: review_requested, reasons: A dye test and a laboratory report now show that it is spring water.}
      - {at: -34 10:05, step: fee_paid}
      - {at: -32 10:00, step: hearing_scheduled, date: {at: -20 18:30}, place: &hall "Meeting Room, 1 Imaginary Green", officer: Harley Hearsay}
      - {at: -32 14:00, step: hearing_notice_served, method: hand}
      - {at: -20 20:00, step: hearing_held, attendance: "Gale Greenthumb for the nursery, and Casey Culvert for the town."}
      - at: -13 10:00
        letter: review_decision
        says:
          method: hand
          outcome: reversed
          officer: Harley Hearsay
          findings: Dye put into each greenhouse drain did not reach the pipe, and the laboratory found only iron. The flow is a spring, which is exempt.
      - {at: -13 14:00, step: letter_served, method: hand, under: review_decided}
  appeal_to_be_heard:
    at: -29 09:00
    place: 61 Shaggy Dog Road
    source: staff
    summary: The kennel runs are hosed toward the roadside drain.
    assignee: coordinator
    then:
      - {at: -29 10:00, step: violation_found, note: Wash water from the dog runs was reaching the roadside drain.}
      - {at: -29 13:00, party: kennel, role: operator}
      - {at: -28 09:00, step: notice_issued}
      - {at: -28 11:00, step: notice_served, method: hand}
      - {at: -26 10:00, step: reinspected, corrected: true}
      - {at: -23 10:00, step: appeal_filed, reasons: The drain is on private land and is no part of the town's system.}
      - {at: -15 10:00, step: appeal_decided, outcome: affirmed}
      - {at: -14 10:00, step: decision_notified, method: hand}
      - {at: -7 10:00, step: review_requested, reasons: The survey of the lot puts the drain inside the property line.}
      - {at: -7 10:05, step: fee_paid}
      - {at: -5 10:00, letter: hearing_notice, says: {method: hand, date: {at: 3 18:30}, place: *hall, officer: Harley Hearsay}}
      - {at: -5 14:00, step: hearing_notice_served, method: hand}
