people:
  scouts: {name: Make-Believe Garden Club, mailing_address: "8 Rhyme Lane\nFictionville, NY 00003"}
cases:
  fertilizer:
    at: -21 09:00
    place: 8 Rhyme Lane
    source: staff
    summary: Volunteers rinsed a fertilizer spreader over the catch basin.
    assignee: coordinator
    then:
      - {at: -21 09:30, step: violation_found, note: Fertilizer pellets and rinse water were in the catch basin.}
      - {at: -21 10:00, party: scouts, role: operator}
      - {at: -20 10:00, step: reinspected, corrected: true}
      - {at: -20 11:00, step: notice_issued}
      - {at: -20 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0029}
      - {at: -20 15:00, step: notice_filed}
      - {at: -18 10:00, step: notice_received}
      - {at: -17 10:00, step: response_received}
      - {at: -16 10:00, step: correction_plan_received}
      - at: -12 10:00
        letter: alternative
        says:
          method: hand
          attorney_recommends: true
          operator_concurs: true
          unintentional: true
          minimal_damage: true
          acted_quickly: true
          cooperated: true
          activities: [{activity: stenciling, details: The twelve drains on Rhyme Lane., date: {day: 18}}]
      - {at: -12 11:00, step: letter_served, under: alternative_remedy_granted, method: hand}
