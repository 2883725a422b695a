# 194-14. The appeal is filed on Thu, May 14, 2026. Its 30 days end on Sat, Jun 13, and move to Mon, Jun 15.

- name: the Board may hear the appeal on the Monday to which the 30th day moves
  case:
    town: north-salem-ny
    as_of: 2026-05-18
    events:
      - &notice {event: notice_issued, at: 2026-05-04}
      - &appeal {event: appeal_filed, at: 2026-05-14}
      - &set {event: hearing_scheduled, at: 2026-05-18, date: 2026-06-15 19:30}
  expect:
    clocks:
      hearing_day: {due: "2026-06-15T19:30:00-04:00", status: open}
      hold_hearing: {due: 2026-06-15}
    warnings: []

- name: the Tuesday is too late
  case: {town: north-salem-ny, as_of: 2026-05-18, events: [*notice, *appeal, {<<: *set, date: 2026-06-16 19:30}]}
  expect: {warnings: [outside_range]}

# From Tue, Jun 16: five days end on Sunday and move to Mon, Jun 22. Five business days skip Jun 19, and end on Jun 24.
- name: the periods run from the Board's vote, not from the letter
  case:
    town: north-salem-ny
    as_of: 2026-06-18
    events:
      - *notice
      - *appeal
      - *set
      - &held {event: hearing_held, at: 2026-06-15 20:15}
      - &upheld {event: appeal_decided, at: 2026-06-16, outcome: affirmed}
      - {event: decision_written, at: 2026-06-18, id: letter}
      - {event: decision_mailed, at: 2026-06-18, method: certified_mail, answers: letter}
  expect:
    clocks:
      hearing_day: {status: met}
      file_decision: {due: 2026-06-22, status: open}
      mail_decision: {due: 2026-06-22, status: met}
      correct_after_appeal: {due: 2026-06-24, status: open}

- name: a withdrawn appeal needs no hearing, and starts no 5 business days
  case: {town: north-salem-ny, as_of: 2026-07-01, events: [*notice, *appeal, *set, {event: appeal_withdrawn, at: 2026-06-01}]}
  expect:
    clocks:
      hold_hearing: {status: moot}
      hearing_day: {status: moot}
      correct_after_appeal: []

- name: a reversal in court takes the notice and its fine with it
  case:
    town: north-salem-ny
    as_of: 2026-10-02
    events:
      - &found {event: violation_found, at: 2026-05-04}
      - *notice
      - *appeal
      - *held
      - *upheld
      - &sued {event: court_review_filed, at: 2026-07-06, answer_by: 2026-07-31}
      - {event: court_review_answered, at: 2026-07-30}
      - &judgment {event: court_review_decided, at: 2026-10-01, outcome: reversed}
  expect:
    clocks:
      answer_in_court: {due: 2026-07-31, status: met}
      correct_after_appeal: {status: moot}
    penalties: {fine: {max: "0.00"}}

- name: a dismissal leaves the notice standing
  case:
    town: north-salem-ny
    as_of: 2026-10-02
    events: [*found, *notice, *appeal, *held, *upheld, *sued, {<<: *judgment, outcome: dismissed}]
  expect: {clocks: {correct_after_appeal: {status: overdue}, answer_in_court: {status: moot}}}

- name: after a remand there is no decision to correct by, and the Board hears it again
  case:
    town: north-salem-ny
    as_of: 2026-10-02
    events: [*notice, *appeal, *held, *upheld, *sued, {<<: *judgment, outcome: remanded}]
  expect: {clocks: {correct_after_appeal: {status: moot}}}
