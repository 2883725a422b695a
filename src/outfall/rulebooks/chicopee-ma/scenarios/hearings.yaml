# 231-13C. The request is filed on Fri, May 8, 2026, so the hearing must start by Sun, Jun 7, which does not move.

- name: a hearing is on the docket at its hour
  case:
    town: chicopee-ma
    as_of: 2026-05-12
    events:
      - &order {event: order_issued, at: 2026-05-04, kind: enforcement, correct_by: 2026-05-29, id: order}
      - &served {event: order_served, at: 2026-05-04, kind: enforcement, method: hand}
      - &request {event: hearing_requested, at: 2026-05-08, id: request}
      - &set {event: hearing_scheduled, at: 2026-05-11, date: 2026-05-27 17:00}
  expect:
    clocks:
      start_hearing: {due: 2026-06-07, status: open}
      hearing_day: {due: "2026-05-27T17:00:00-04:00", status: open}
    warnings: []

- name: after a termination the sixth day is outside the lawful range
  case:
    town: chicopee-ma
    as_of: 2026-05-12
    events: [{<<: *order, kind: termination}, {<<: *served, kind: termination}, *request, {<<: *set, date: 2026-05-14 17:00}]
  expect: {warnings: [outside_range, termination_unnoticed]}

- name: a hearing whose notice never went out is questioned
  case:
    town: chicopee-ma
    as_of: 2026-05-27
    events: [*order, *served, *request, *set, &began {event: hearing_started, at: 2026-05-27}]
  expect: {warnings: [hearing_unnoticed]}

# Thirty days from May 27 end on Fri, Jun 26.
- name: a hearing may be continued to its 30th day
  case:
    town: chicopee-ma
    as_of: 2026-05-28
    events:
      - *order
      - *served
      - *request
      - *set
      - &sent {event: hearing_notice_served, at: 2026-05-11, method: hand}
      - *began
      - &continued {event: hearing_continued, at: 2026-05-27, date: 2026-06-26 17:00}
  expect:
    clocks:
      hearing_day: {status: met}
      resume_hearing: {due: "2026-06-26T17:00:00-04:00", status: open}
      conclude_hearing: {due: 2026-06-26}
    warnings: []

- name: but not past it
  case: {town: chicopee-ma, as_of: 2026-05-28, events: [*order, *served, *request, *began, {<<: *continued, date: 2026-06-29 17:00}]}
  expect: {warnings: [outside_range]}

# The hearing ends on Jun 26, so both must be told by Fri, Jul 3.
- name: a modified order takes its new date, and both must be told within 7 days of the hearing
  case:
    town: chicopee-ma
    as_of: 2026-07-06
    events:
      - *order
      - *served
      - *request
      - *began
      - *continued
      - &ended {event: hearing_concluded, at: 2026-06-26}
      - &modified
        event: hearing_decided
        at: 2026-06-30
        outcome: modified
        present: 5
        in_favor: 3
        new_deadline: 2026-07-31
        follow_delivery: true
      - {event: board_decision_sent, at: 2026-07-01, method: certified_mail}
  expect:
    clocks:
      resume_hearing: {status: met}
      abate: {status: moot}
      comply_as_modified: {due: 2026-07-31, status: open}
      send_decision: {due: 2026-07-03, status: met}
      inform_superintendent: {due: 2026-07-03, status: overdue}

- name: days of disobeying a modified order count from its new date
  case: {town: chicopee-ma, as_of: 2026-08-03, events: [*order, *served, *request, *began, *ended, *modified]}
  expect: {penalties: {civil: {offenses: 3}}}

- name: a withdrawal by the board must still be sent
  case:
    town: chicopee-ma
    as_of: 2026-07-01
    events: [*order, *served, *request, *began, *ended, {<<: *modified, outcome: withdrawn}]
  expect: {clocks: {send_decision: {due: 2026-07-03, status: open}, comply_as_modified: []}}

- name: withdrawing the request on the notice leaves the hearing on the order
  case:
    town: chicopee-ma
    as_of: 2026-05-29
    events:
      - &notice {event: notice_issued, at: 2026-05-04, offers_hearing: true}
      - {event: notice_served, at: 2026-05-04, method: hand}
      - *order
      - *served
      - {event: notice_hearing_requested, at: 2026-05-06, id: first}
      - *request
      - {<<: *began, answers: request}
      - {event: hearing_concluded, at: 2026-05-27}
      - {event: appeal_withdrawn, at: 2026-05-28, answers: first}
  expect:
    clocks:
      start_hearing: [{status: moot}, {status: met}]
      decide_hearing: {due: 2026-06-03, status: open}

- name: a court reverses the order, and the notice stands
  case:
    town: chicopee-ma
    as_of: 2026-10-02
    events:
      - {<<: *notice, correct_by: 2026-05-15}
      - *order
      - *served
      - &sued {event: court_review_filed, at: 2026-07-06, answer_by: 2026-07-31, answers: order}
      - &judgment {event: court_review_decided, at: 2026-10-01, outcome: reversed}
  expect:
    clocks:
      abate: [{status: overdue}, {status: moot}]
      answer_in_court: {due: 2026-07-31, status: moot}

- name: a hearing on remand has its own 30 days to conclude
  case:
    town: chicopee-ma
    as_of: 2026-10-21
    events: [*order, *served, *request, *began, *ended, *modified, *sued, {<<: *judgment, outcome: remanded}, {<<: *began, at: 2026-10-21}]
  expect: {clocks: {conclude_hearing: [{status: met}, {due: 2026-11-20, status: open}]}}

# 231-17. Fifteen days from Mon, May 4 end on Tue, May 19.
- name: a show-cause hearing 15 days after its notice is on the docket at its hour
  case:
    town: chicopee-ma
    as_of: 2026-05-04
    events:
      - &cause {event: show_cause_scheduled, at: 2026-05-04, date: 2026-05-19 10:00, place: Room 1}
      - &handed {event: show_cause_served, at: 2026-05-04, method: hand}
  expect:
    clocks:
      show_cause_day: {due: "2026-05-19T10:00:00-04:00", status: open}
      serve_show_cause: {due: 2026-05-04, status: met}
    warnings: []

- name: serving it a day later puts the hearing outside the lawful range
  case: {town: chicopee-ma, as_of: 2026-05-05, events: [*cause, {<<: *handed, at: 2026-05-05}]}
  expect: {warnings: [outside_range]}

- name: a new show-cause notice replaces the old, and the hearing is judged by it
  case:
    town: chicopee-ma
    as_of: 2026-06-02
    events:
      - *cause
      - {<<: *cause, at: 2026-05-11, date: 2026-06-01 10:00}
      - {<<: *handed, at: 2026-05-12}
      - {event: show_cause_held, at: 2026-06-01}
  expect:
    clocks:
      show_cause_day: [{status: moot}, {status: met}]
      serve_show_cause: [{status: moot}, {due: 2026-05-17, status: met}]
    defects: []
    warnings: []

- name: a show-cause hearing that is called off is no longer due
  case: {town: chicopee-ma, as_of: 2026-06-02, events: [*cause, {event: show_cause_cancelled, at: 2026-05-06}]}
  expect: {clocks: {show_cause_day: {status: moot}, serve_show_cause: {status: moot}}}
