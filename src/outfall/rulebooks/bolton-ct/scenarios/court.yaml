- name: a postponed hearing is held, and the injunction sets a date
  case:
    town: bolton-ct
    as_of: 2026-07-01
    events:
      - {event: referred_to_counsel, at: 2026-05-04, seeks: injunction, answer_by: 2026-05-18}
      - {event: action_filed, at: 2026-05-14, seeks: injunction, court: A court, docket_number: 26-1}
      - {event: court_date_set, at: 2026-05-14, date: 2026-06-01 10:00, purpose: Hearing}
      - {event: court_date_set, at: 2026-05-28, date: 2026-06-08 10:00, purpose: Hearing, replaces: true}
      - {event: court_date_held, at: 2026-06-08, result: Argued}
      - {event: injunction_granted, at: 2026-06-10, term: permanent, terms: Cap the pipe, done_by: 2026-06-30}
  expect:
    clocks:
      await_counsel: {due: 2026-05-18, status: met}
      attend_court: [{status: moot}, {status: met}]
      obey_court: {due: 2026-06-30, status: overdue}
    next: [court_terms_checked]

- name: a conviction ends the dates of the prosecution, and not those of the suit beside it
  case:
    town: bolton-ct
    as_of: 2026-05-29
    events:
      - {event: action_filed, at: 2026-05-14, seeks: prosecution, court: A court, docket_number: 26-1, id: crime}
      - {event: action_filed, at: 2026-05-15, seeks: injunction, court: A court, docket_number: 26-1, id: suit}
      - {event: court_date_set, at: 2026-05-18, date: 2026-06-01 10:00, purpose: Hearing, answers: crime}
      - {event: court_date_set, at: 2026-05-19, date: 2026-06-02 10:00, purpose: Hearing, answers: suit}
      - {event: conviction_entered, at: 2026-05-28}
  expect:
    clocks: {attend_court: [{status: moot}, {status: open}]}

- name: a dismissal ends a preliminary injunction
  case:
    town: bolton-ct
    as_of: 2026-07-01
    events:
      - {event: action_filed, at: 2026-05-14, seeks: injunction, court: A court, docket_number: 26-1}
      - {event: injunction_granted, at: 2026-05-20, term: preliminary, terms: Cap the pipe, done_by: 2026-06-30}
      - {event: action_ended, at: 2026-06-15, outcome: dismissed}
  expect:
    clocks: {obey_court: {status: moot}}
