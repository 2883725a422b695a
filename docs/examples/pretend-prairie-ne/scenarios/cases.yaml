# The first five follow the case in README.md.
- name: a first negligent offense draws only a warning
  case:
    as_of: 2026-04-13
    events:
      - &found {event: violation_found, at: 2026-04-13, fault: negligent}
  expect:
    penalties: {civil: {min: 0, max: 0}}
    next: [warning_issued]

- name: a mailed notice is served on the third day, and Arbor Day is no business day
  case:
    as_of: 2026-04-20
    events:
      - *found
      - &warned {event: warning_issued, at: 2026-04-13}
      - &issued {event: notice_issued, at: 2026-04-17}
      - &mailed {event: notice_served, at: 2026-04-17, method: first_class_mail}
  expect:
    clocks:
      correct: {due: 2026-04-30, status: open}
      appeal: {due: 2026-04-30 16:30, status: open}
    defects: []

- name: an appeal passes over a meeting that is too near
  case:
    as_of: 2026-04-21
    events: [*found, *warned, *issued, *mailed, &appealed {event: appeal_filed, at: 2026-04-21}]
  expect:
    clocks:
      hold_hearing: {due: 2026-05-12 18:30}

- name: correcting in time halves the daily minimum and the maximum
  case:
    as_of: 2026-05-13
    events:
      - *found
      - *warned
      - *issued
      - *mailed
      - &cured {event: corrected, at: 2026-04-27}
      - &assessed {event: penalty_assessed, at: 2026-05-13, amount: 200}
  expect:
    penalties: {civil: {min: 187.50, max: 250}}

- name: an unpaid penalty bears a late fee, and bars a court's fine
  case:
    as_of: 2026-06-13
    events: [*found, *warned, *issued, *mailed, *cured, *assessed]
  expect:
    clocks:
      pay_penalty: {due: 2026-06-12, status: overdue}
    penalties: {criminal: {max: 0}}
    fines: {late_fees: 20}

- name: an appeal at 4:31 is late
  case:
    as_of: 2026-05-01
    events: [*found, *issued, *mailed, {event: appeal_filed, at: 2026-04-30 16:31}]
  expect:
    clocks:
      appeal: {status: late}
      hold_hearing: []

- name: a hearing that evening is on time
  case: {as_of: 2026-05-27, events: [*found, *issued, *mailed, *appealed, {event: hearing_held, at: 2026-05-12 21:00}]}
  expect:
    clocks:
      hold_hearing: {status: met}
      decide: {due: 2026-05-26, status: overdue}

- name: a hearing at the meeting after is late
  case: {as_of: 2026-05-27, events: [*found, *issued, *mailed, *appealed, {event: hearing_held, at: 2026-05-26}]}
  expect:
    clocks:
      hold_hearing: {status: late}

- name: a notice that comes back is served all the same
  case: {as_of: 2026-04-23, events: [*found, *issued, *mailed, {event: mail_returned, at: 2026-04-23}]}
  expect:
    clocks:
      correct: {due: 2026-04-30}
    warnings: [notice_came_back]

- name: last year's offenses do not count
  case: {as_of: 2026-04-13, prior_offenses: [2025-11-03, 2025-12-01], events: [*found]}
  expect:
    penalties: {civil: {max: 0}}

- name: a third offense this year is at the top tier
  case: {as_of: 2026-04-13, prior_offenses: [2026-01-05, 2026-02-02], events: [*found]}
  expect:
    penalties: {civil: {min: 250, max: 1000}}

- name: a knowing violation gets no warning
  case: {as_of: 2026-04-13, events: [{event: violation_found, at: 2026-04-13, fault: knowing}]}
  expect:
    penalties: {civil: {min: 500, max: 2500}}

- name: e-mail is not service, and no penalty can follow it
  case:
    as_of: 2026-05-13
    events:
      - *found
      - *issued
      - {event: notice_served, at: 2026-04-17, method: email}
      - {event: penalty_assessed, at: 2026-05-13, amount: 200}
  expect:
    defects: [notice_not_served, penalty_premature]

- name: after Ordinance 931 there are 14 days to correct, and the minimum is $40 a day
  case:
    as_of: 2026-11-16 12:00
    prior_offenses: [2026-04-13]
    events:
      - {event: violation_found, at: 2026-11-12, fault: negligent}
      - {event: notice_issued, at: 2026-11-12}
      - {event: notice_served, at: 2026-11-12, method: hand}
  expect:
    clocks:
      correct: {due: 2026-11-30}             # The 26th is Thanksgiving, and the 27th the day after.
    penalties: {civil: {min: 200, max: 500}}   # Five days.

- name: pool water is not exempt
  discharge: {source: swimming_pool, pollutants: false}
  expect: {verdict: prohibited}
