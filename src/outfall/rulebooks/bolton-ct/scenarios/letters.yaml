- name: a certified letter waits for its receipt
  case:
    town: bolton-ct
    as_of: 2026-05-06
    events: [{event: letter_served, at: 2026-05-04, method: certified_mail}]
  expect: {warnings: [letter_in_the_mail]}
- name: a letter that comes back must be sent again
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: letter_served, at: 2026-05-04, method: certified_mail}
      - {event: letter_returned, at: 2026-05-18, reason: unclaimed}
  expect: {warnings: [letter_came_back]}
