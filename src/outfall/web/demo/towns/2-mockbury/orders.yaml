people:
  precast: {name: Chimera Concrete Corp., kind: business, mailing_address: "70 Fantasy Quarry Road\nMockbury, MA 00002"}
  plating: {name: Phantom Plating Inc., kind: business, mailing_address: "18 Illusion Avenue\nMockbury, MA 00002"}
  laundry: {name: Makebelieve Linen Service, kind: business, mailing_address: "5 Reverie Row\nMockbury, MA 00002"}
properties:
  - {address: 70 Fantasy Quarry Road, parcel: 0610-00070, land_use: industrial, owner: precast}
  - {address: 18 Illusion Avenue, parcel: 0144-00018, land_use: industrial, owner: plating}
  - {address: 5 Reverie Row, parcel: 0088-00005, land_use: commercial, owner: laundry}
cases:
  concrete:
    at: -45 09:00
    place: 70 Fantasy Quarry Road
    source: staff
    summary: Truck washout overflows to the street drain whenever it rains.
    assignee: coordinator
    then:
      - {at: -45 10:00, step: violation_found, note: Gray washout with a pH of 12 was overflowing the pit into the catch basin.}
      - {at: -45 13:00, party: precast, role: operator}
      - at: -44 09:00
        letter: enforcement_order
        says:
          method: hand
          violations: [illegal_discharge]
          remedies: [cease, monitor, abate]
          correct_by: {day: 30}
          milestones:
            - {task: Submit an engineer's design for a lined washout basin, due: {day: -30}, kind: report}
            - {task: Start building the basin, due: {day: -15}, kind: start_construction}
            - {task: Submit pH results for the outfall, due: {day: -3}, kind: report}
            - {task: Finish the basin, due: {day: 3}, kind: finish_construction}
      - {at: -44 11:00, step: order_served, kind: enforcement, method: hand}
      - {at: -31 10:00, step: milestone_met}
      - {at: -11 10:00, step: milestone_met}
      - {at: -5 10:00, step: milestone_extended, under: milestone_set, until: {day: 20}, why: The liner is on back order.}
  laundry:
    at: -25 09:00
    place: 5 Reverie Row
    source: staff
    summary: Two washers drain to the roof leader, which runs to the storm drain.
    assignee: coordinator
    then:
      - {at: -25 10:00, step: violation_found, note: Dye from washers 3 and 4 reached the storm manhole in the street.}
      - {at: -25 13:00, party: laundry, role: owner}
      - at: -20 09:00
        letter: consent_order
        says:
          violations: [illicit_connection]
          milestones:
            - {task: Take washers 3 and 4 out of use, due: {day: -15}, kind: other}
            - {task: Repipe them to the sanitary sewer and pass a dye test, due: {day: 8}, kind: final_compliance}
      - {at: -18 10:00, step: consent_order_signed, for_user: "Lindy Lint, President", for_city: "Sydney Spillway, Superintendent"}
      - {at: -16 10:00, step: milestone_met}
  plating:
    at: -6 08:00
    place: 18 Illusion Avenue
    source: staff
    summary: Acid rinse water is leaving the plant's permitted outfall beside a playground.
    assignee: coordinator
    then:
      - {at: -6 08:30, step: violation_found, note: Rinse water with a pH of 2 was leaving the permitted outfall beside the playground.}
      - {at: -6 08:40, party: plating, role: operator}
      - {at: -6 08:45, step: suspension_notice_given, method: phone, told: The plant manager}
      - {at: -6 09:15, letter: suspension_order, says: {method: hand, ground: danger_to_persons, endangered: true}}
      - {at: -6 09:45, step: order_served, kind: suspension, method: hand}
      - {at: -6 10:05, step: discharge_stopped}
      - at: -3 09:00
        letter: termination_proposal
        says: {method: hand, ground: permit_breach, violations: [permit_conditions], petition_by: {day: 14}}
      - {at: -3 10:00, step: show_cause_scheduled, timed: true, date: {at: 14 10:00}, place: Public Works conference room, proposed: Termination of the discharge}
      - {at: -3 11:00, step: termination_notice_served, method: hand}
      - {at: -3 11:01, step: show_cause_served, method: hand}
