people:
  radiators: {name: Apocryphal Radiator Works, kind: business, mailing_address: "14 Fancied Lane\nExampleton, CT 00001"}
properties:
  - {address: 14 Fancied Lane, parcel: 21-14, land_use: commercial, owner: radiators}
cases:
  radiators:
    at: -12 08:30
    place: 14 Fancied Lane
    source: staff
    summary: Antifreeze is running from the shop's yard drain into the brook above the swimming hole.
    assignee: coordinator
    then:
      - {at: -12 09:00, step: violation_found, note: "Green coolant was running from the yard drain to the brook, 300 feet above the town swimming hole."}
      - {at: -12 09:10, party: radiators, role: operator}
      - {at: -12 09:30, letter: suspension_order, says: {method: hand, steps: Stop flushing radiators in the yard and cover the drain.}}
      - {at: -12 10:00, step: suspension_served, method: hand}
      - {at: -12 13:00, step: suspension_disobeyed, seen: Radiators were still being flushed over the drain.}
      - {at: -12 14:30, step: town_intervened, steps_taken: The highway crew set an inflatable plug in the lateral., severed: true}
      - at: -9 09:00
        letter: termination_proposal
        says:
          method: hand
          reasons: "Coolant was flushed into the yard drain, and this went on after the suspension was served."
          violations: [illegal_discharge]
          petition_by: {day: 1}
      - {at: -9 11:00, step: termination_notice_served, method: hand}
      - {at: -3 10:00, step: reconsideration_requested, note: The owner says that a recycling unit is on order.}
      - {at: -2 10:00, step: reconsideration_scheduled, date: {at: 4 18:30}, place: "Selectmen's room, Town Hall"}
