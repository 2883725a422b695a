people:
  mower: {name: Pretend Lawn Care, kind: business, mailing_address: "3 Sample Spur\nExampleton, CT 00001"}
cases:
  clippings:
    at: -24 09:00
    place: 3 Sample Spur
    source: staff
    summary: A crew blew grass clippings into two catch basins.
    assignee: coordinator
    then:
      - {at: -24 09:30, step: violation_found, note: Both basins were packed with clippings.}
      - {at: -24 10:00, party: mower, role: contractor}
      - {at: -23 10:00, step: reinspected, corrected: true}
      - at: -22 10:00
        letter: compensatory_action
        says:
          method: hand
          instead_of: a notice, citation and fine for the clippings
          activities:
            - {activity: cleanup, details: Four hours along Example Brook., date: {day: 12}}
            - {activity: workshop, details: The whole crew., date: {day: -5}}
      - {at: -22 11:00, step: letter_served, under: compensatory_action_imposed, method: hand}
      - {at: -8 10:00, step: activity_completed, under: activity_assigned}
