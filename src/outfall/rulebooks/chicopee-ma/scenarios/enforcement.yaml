# Notices, orders, hearings and tickets. Worked from the ordinance and the calendar.

- name: a mailed notice has no date until it is received
  case:
    town: chicopee-ma
    as_of: 2026-07-31
    events:
      - {event: notice_issued, at: 2026-06-01}
      - {event: notice_served, at: 2026-06-01, method: certified_mail}
  expect:
    clocks:
      submit_correction_plan: {due: null, status: open}
    defects: []
    warnings: [notice_in_the_mail]
    next: [notice_received]

- name: refused mail is not receipt
  case:
    town: chicopee-ma
    as_of: 2026-07-31
    events:
      - {event: notice_issued, at: 2026-06-01}
      - {event: notice_served, at: 2026-06-01, method: certified_mail}
      - {event: mail_returned, at: 2026-06-08, reason: refused}
  expect:
    clocks:
      submit_correction_plan: {due: null, status: open, reading: returned_mail}
    defects: []
    warnings: [notice_came_back]
    next: [notice_served]

- name: unless the town reads it so
  case:
    town: chicopee-ma
    as_of: 2026-06-09
    readings: {returned_mail: receipt}
    events:
      - {event: notice_issued, at: 2026-06-01}
      - {event: notice_served, at: 2026-06-01, method: certified_mail}
      - {event: mail_returned, at: 2026-06-08, reason: refused}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-06-23, status: open, reading: returned_mail}
    defects: []
    warnings: []

- name: hand delivery is also receipt
  case:
    town: chicopee-ma
    as_of: 2026-06-17
    events:
      - {event: notice_issued, at: 2026-06-01}
      - {event: notice_served, at: 2026-06-01, method: hand}
      - {event: correction_plan_received, at: 2026-06-16}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-06-16, status: met}
    defects: []

- name: under one other reading, a hearing is asked for within 7 days of service
  case:
    town: chicopee-ma
    as_of: 2026-05-02
    readings: {hearing_window: from_service}
    events:
      - {event: order_issued, at: 2026-05-01}
      - {event: order_served, at: 2026-05-01, method: hand}
  expect:
    clocks:
      request_hearing: {due: 2026-05-08, status: open, reading: hearing_window}
    defects: []

- name: under the other, within 7 working days of issue, so this request starts nothing
  case:
    town: chicopee-ma
    as_of: 2026-05-14
    readings: {hearing_window: from_issue}
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-13}
  expect:
    clocks:
      request_hearing: {due: 2026-05-12, status: late, reading: hearing_window}
      start_hearing: []
    defects: []
    warnings: [right_used_late]

- name: a hearing that starts late must still end 60 days after the request
  case:
    town: chicopee-ma
    as_of: 2026-06-23
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-13}
      - {event: hearing_started, at: 2026-06-22}
  expect:
    clocks:
      start_hearing: {due: 2026-06-12, status: late, reading: hearing_window}
      conclude_hearing: {due: 2026-07-12, status: open, reading: hearing_length}
    defects: []

- name: under one other reading, 30 days after it starts
  case:
    town: chicopee-ma
    as_of: 2026-06-23
    readings: {hearing_length: from_start}
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-12}
      - {event: hearing_started, at: 2026-06-22}
  expect:
    clocks:
      conclude_hearing: {due: 2026-07-22, status: open, reading: hearing_length}
    defects: []

- name: under the other, 60 days after the request however early it starts
  case:
    town: chicopee-ma
    as_of: 2026-06-04
    readings: {hearing_length: from_request}
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-12}
      - {event: hearing_started, at: 2026-06-03}
  expect:
    clocks:
      conclude_hearing: {due: 2026-07-11, status: open, reading: hearing_length}
    defects: []

- name: three of six is no majority
  case:
    town: chicopee-ma
    as_of: 2026-06-23
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-12}
      - {event: hearing_started, at: 2026-06-03}
      - {event: hearing_concluded, at: 2026-06-17}
      - {event: hearing_decided, at: 2026-06-22, outcome: sustained, present: 6, in_favor: 3}
  expect:
    clocks:
      decide_hearing: {due: 2026-06-24, status: open, reading: majority}
    defects: [no_majority]

- name: but it is a majority of the quorum, if the town reads it so
  case:
    town: chicopee-ma
    as_of: 2026-06-23
    readings: {majority: of_four}
    events:
      - {event: order_issued, at: 2026-05-01, kind: administrative}
      - {event: order_served, at: 2026-05-08, kind: administrative, method: hand}
      - {event: hearing_requested, at: 2026-05-12}
      - {event: hearing_started, at: 2026-06-03}
      - {event: hearing_concluded, at: 2026-06-17}
      - {event: hearing_decided, at: 2026-06-22, outcome: sustained, present: 6, in_favor: 3}
  expect:
    clocks:
      decide_hearing: {due: 2026-06-24, status: met, reading: majority}
    defects: []

- name: a decision without a quorum withdraws nothing
  case:
    town: chicopee-ma
    as_of: 2026-06-23
    events:
      - {event: order_issued, at: 2026-05-01, correct_by: 2026-06-01}
      - {event: hearing_decided, at: 2026-06-22, outcome: withdrawn, present: 3, in_favor: 3}
  expect:
    clocks:
      abate: {due: 2026-06-01, status: overdue}
    defects: [no_quorum]

- name: an order that the board withdraws takes its penalties with it
  case:
    town: chicopee-ma
    as_of: 2026-06-30
    events:
      - {event: violation_found, at: 2026-06-01}
      - {event: order_issued, at: 2026-06-01, kind: enforcement, correct_by: 2026-06-05}
      - {event: order_served, at: 2026-06-01, kind: enforcement, method: hand}
      - {event: hearing_requested, at: 2026-06-03}
      - {event: hearing_decided, at: 2026-06-22, outcome: withdrawn}
  expect:
    clocks:
      abate: {due: 2026-06-05, status: moot}
    penalties:
      ticket: {offenses: 0, min: "0.00", max: "0.00"}
      civil: {offenses: 0, min: "0.00", max: "0.00"}
    defects: []
    warnings: [vote_not_recorded]

- name: a day of disobeying an unchallenged order is not fined twice
  case:
    town: chicopee-ma
    as_of: 2026-06-12
    events:
      - {event: violation_found, at: 2026-06-01}
      - {event: order_issued, at: 2026-06-01, kind: enforcement, correct_by: 2026-06-05}
      - {event: order_served, at: 2026-06-01, kind: enforcement, method: hand}
  expect:
    clocks:
      request_hearing: {due: 2026-06-10, status: lapsed}
    penalties:
      civil: {offenses: 12, min: "0.00", max: "12000.00", reading: order_days}
    defects: []

- name: unless the town reads it so
  case:
    town: chicopee-ma
    as_of: 2026-06-12
    readings: {order_days: twice}
    events:
      - {event: violation_found, at: 2026-06-01}
      - {event: order_issued, at: 2026-06-01, kind: enforcement, correct_by: 2026-06-05}
      - {event: order_served, at: 2026-06-01, kind: enforcement, method: hand}
  expect:
    penalties:
      civil: {offenses: 14, min: "0.00", max: "14000.00", reading: order_days}
    defects: []

- name: a show-cause hearing stands 15 days after its notice
  case:
    town: chicopee-ma
    as_of: 2026-09-22
    events:
      - {event: show_cause_scheduled, at: 2026-08-31, date: 2026-09-21}
      - {event: show_cause_served, at: 2026-09-06, method: hand}
      - {event: show_cause_held, at: 2026-09-21}
  expect:
    clocks:
      serve_show_cause: {due: 2026-09-06, status: met}
    defects: []
    warnings: []

- name: but not 14 days after
  case:
    town: chicopee-ma
    as_of: 2026-09-22
    events:
      - {event: show_cause_scheduled, at: 2026-08-31, date: 2026-09-21}
      - {event: show_cause_served, at: 2026-09-07, method: hand}
      - {event: show_cause_held, at: 2026-09-21}
  expect:
    defects: [show_cause_notice_short]

- name: e-mail does not serve a show-cause notice
  case:
    town: chicopee-ma
    as_of: 2026-09-22
    events:
      - {event: show_cause_scheduled, at: 2026-08-31, date: 2026-09-21}
      - {event: show_cause_served, at: 2026-09-01, method: email}
      - {event: show_cause_held, at: 2026-09-21}
  expect:
    clocks:
      serve_show_cause: {due: 2026-09-06, status: overdue}
    defects: [service_invalid]
    warnings: [show_cause_unserved]

- name: a mailed ticket awaits delivery, and contesting it answers it
  case:
    town: chicopee-ma
    as_of: 2026-06-20
    events:
      - {event: ticket_issued, at: 2026-06-02, offense_date: 2026-06-01, amount: 100}
      - {event: ticket_served, at: 2026-06-03, method: certified_mail}
      - {event: ticket_contested, at: 2026-06-15}
  expect:
    clocks:
      deliver_ticket: {due: 2026-06-16, status: met}
      answer_ticket: {due: 2026-06-23, status: met}
    defects: []
    warnings: [other_mail_unconfirmed]
    next: [ticket_decided]

- name: an order that came back is still to be served, whatever else has been delivered
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: order_issued, at: 2026-06-01}
      - {event: order_served, at: 2026-06-01, method: certified_mail}
      - {event: delivery_failed, at: 2026-06-08}
      - {event: ticket_served, at: 2026-06-09, method: hand}
  expect:
    defects: []
    warnings: [other_mail_came_back]
    next: [order_served]

- name: a payment goes to the older of two tickets
  case:
    town: chicopee-ma
    as_of: 2026-06-20
    events:
      - {event: ticket_issued, at: 2026-06-02, offense_date: 2026-06-01, amount: 100}
      - {event: ticket_issued, at: 2026-06-04, offense_date: 2026-06-03, amount: 400}
      - {event: fine_paid, at: 2026-06-10}
  expect:
    clocks:
      answer_ticket:
        - {due: 2026-06-23, status: met}
        - {due: 2026-06-25, status: open}
    defects: []
    warnings: [ticket_over_limit]

- name: a paid ticket that is withdrawn is refunded
  case:
    town: chicopee-ma
    as_of: 2026-06-20
    events:
      - {event: ticket_issued, at: 2026-06-02, offense_date: 2026-06-01, amount: 100}
      - {event: fine_paid, at: 2026-06-10}
      - {event: ticket_withdrawn, at: 2026-06-12}
  expect:
    clocks:
      answer_ticket: {due: 2026-06-23, status: met}
      deliver_ticket: {due: 2026-06-16, status: moot}
      refund_fine: {due: null, status: open}
    credit: "100.00"
    defects: []

- name: every prior offense counts, however old
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    prior_offenses: [2009-04-06, 2019-05-06]
    events:
      - {event: violation_found, at: 2026-06-01}
  expect:
    penalties:
      ticket: {offenses: 1, min: "300.00", max: "300.00", reading: prior_offenses}
    defects: []

- name: unless the town counts only those under this chapter, and it may seek the higher civil penalty
  case:
    town: chicopee-ma
    as_of: 2026-06-02
    prior_offenses: [2009-04-06, 2019-05-06]
    readings: {prior_offenses: this_chapter, civil_limit: higher}
    events:
      - {event: violation_found, at: 2026-06-01}
  expect:
    penalties:
      ticket: {offenses: 2, min: "0.00", max: "300.00", reading: prior_offenses}
      civil: {offenses: 2, min: "0.00", max: "10000.00", reading: civil_limit}
    defects: []

- name: no day is fined while a confirmed correction stood
  case:
    town: chicopee-ma
    as_of: 2026-06-11
    events:
      - {event: violation_found, at: 2026-06-01}
      - {event: reinspected, at: 2026-06-03, corrected: true}
      - {event: reinspected, at: 2026-06-10, corrected: false}
  expect:
    penalties:
      ticket: {offenses: 5, min: "900.00", max: "1200.00"}
    defects: []
    warnings: [found_again]
