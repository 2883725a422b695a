# A hearing on a notice that offers one (231-13C). June 1, 2026 is a Monday.

- name: a notice that offers a hearing gives seven working days from issue when that is later
  case:
    town: chicopee-ma
    as_of: 2026-06-02
    events:
      - &issued {event: notice_issued, at: 2026-06-01, offers_hearing: true}
      - &served {event: notice_served, at: 2026-06-01, method: hand}
  expect:
    clocks: &open
      submit_correction_plan: &plan {due: 2026-06-16, status: open}
      request_notice_hearing: {due: 2026-06-10, status: open, reading: hearing_window}
    defects: []

- name: a notice that came back gives seven days from its new service
  case:
    town: chicopee-ma
    as_of: 2026-06-16
    events:
      - *issued
      - {event: notice_served, at: 2026-06-01, method: certified_mail}
      - {event: mail_returned, at: 2026-06-12, reason: unclaimed}
      - {event: notice_served, at: 2026-06-15, method: hand}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-06-30, status: open}
      request_notice_hearing: {due: 2026-06-22, status: open}
    defects: []

- name: a timely request on the notice must be heard within thirty days
  case:
    town: chicopee-ma
    as_of: 2026-06-11
    events: [*issued, *served, &asked {event: notice_hearing_requested, at: 2026-06-10}]
  expect:
    clocks:
      submit_correction_plan: *plan
      request_notice_hearing: &met {due: 2026-06-10, status: met}
      start_hearing: {due: 2026-07-10, status: open}
    defects: []

- name: a late request on the notice starts nothing
  case:
    town: chicopee-ma
    as_of: 2026-06-11
    events: [*issued, *served, {event: notice_hearing_requested, at: 2026-06-11}]
  expect:
    clocks:
      submit_correction_plan: *plan
      request_notice_hearing: {due: 2026-06-10, status: late}
    defects: []

- name: a notice that the board withdraws falls with its deadlines and penalties
  case:
    town: chicopee-ma
    as_of: 2026-06-30
    events:
      - {event: violation_found, at: 2026-06-01}
      - *issued
      - *served
      - *asked
      - {event: hearing_started, at: 2026-06-15}
      - {event: hearing_concluded, at: 2026-06-15}
      - {event: hearing_decided, at: 2026-06-15, outcome: withdrawn, present: 5, in_favor: 4}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-06-16, status: moot}
      request_notice_hearing: *met
      start_hearing: {due: 2026-07-10, status: met}
      conclude_hearing: {due: 2026-07-15, status: met}
      decide_hearing: {due: 2026-06-22, status: met}
    penalties:
      ticket: {offenses: 0, min: "0.00", max: "0.00"}
      civil: {offenses: 0, min: "0.00", max: "0.00"}
    defects: []

- name: letting the notice go unchallenged does not cost the hearing on a later order
  case:
    town: chicopee-ma
    as_of: 2026-07-15
    events:
      - *issued
      - *served
      - {event: order_issued, at: 2026-07-13}
      - {event: order_served, at: 2026-07-13}
      - {event: hearing_requested, at: 2026-07-14}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-06-16, status: overdue}
      request_notice_hearing: {due: 2026-06-10, status: lapsed}
      request_hearing: {due: 2026-07-22, status: met}
      start_hearing: {due: 2026-08-13, status: open}
    defects: []
    warnings: []

- name: a request on an order that is not on record points to the notice
  case:
    town: chicopee-ma
    as_of: 2026-06-03
    events: [*issued, *served, {event: hearing_requested, at: 2026-06-03}]
  expect:
    clocks:
      <<: *open
      start_hearing: {due: 2026-07-03, status: open}
    defects: []
    warnings: [hearing_without_order]
