# Section 15. The notice is of Mon, May 4, 2026. Review is asked for on Mon, Jun 1, so the 30 days end on Wed, Jul 1.

- name: a hearing is on the docket at its hour, and its notice is the next step after it
  case:
    town: bolton-ct
    as_of: 2026-06-02
    events:
      - &notice {event: notice_issued, at: 2026-05-04}
      - &served {event: notice_served, at: 2026-05-04 10:00, method: hand}
      - &failed {event: reinspected, at: 2026-05-08 09:00, corrected: false}
      - &cited {event: citation_issued, at: 2026-05-08 11:00, amount: 100}
      - &handed {event: citation_served, at: 2026-05-08 12:00, method: hand}
      - &appeal {event: appeal_filed, at: 2026-05-11, reasons: The water never left the yard.}
      - &denied {event: appeal_decided, at: 2026-05-18, outcome: affirmed}
      - &told {event: decision_notified, at: 2026-05-19, method: hand}
      - &review {event: review_requested, at: 2026-06-01}
      - &fee {event: fee_paid, at: 2026-06-01}
      - &set {event: hearing_scheduled, at: 2026-06-02, date: 2026-07-01 19:00, place: Town hall}
  expect:
    clocks:
      hearing_day: {due: "2026-07-01T19:00:00-04:00", status: open}
      hold_hearing: {due: 2026-07-01, status: open}
      pay_fine: {status: stayed}
    warnings: []
    next: [hearing_held, hearing_notice_served]

- name: a hearing set for the 31st day is outside the lawful range
  case: {town: bolton-ct, as_of: 2026-06-02, events: [*review, {<<: *set, date: 2026-07-02 09:00}]}
  expect: {warnings: [outside_range]}

- name: a new date replaces the old, and mends its warning
  case:
    town: bolton-ct
    as_of: 2026-06-05
    events: [*review, {<<: *set, date: 2026-07-02 09:00}, {<<: *set, at: 2026-06-03, date: 2026-06-24 09:00}]
  expect:
    clocks:
      hearing_day: [{status: moot}, {due: "2026-06-24T09:00:00-04:00", status: open}]
    warnings: []

- name: a hearing is not overdue while it is going on
  case: {town: bolton-ct, as_of: "2026-07-01 21:00", events: [*review, *set]}
  expect: {clocks: {hearing_day: {status: open}}}

- name: a hearing that is not on record the next day is overdue
  case: {town: bolton-ct, as_of: "2026-07-02 08:00", events: [*review, *set]}
  expect: {clocks: {hearing_day: {status: overdue}}}

- name: a hearing held on its day needs no hour
  case: {town: bolton-ct, as_of: 2026-07-02, events: [*review, *set, &held {event: hearing_held, at: 2026-07-01}]}
  expect:
    clocks:
      hearing_day: {status: met}
      hold_hearing: {status: met}
      decide_review: {due: 2026-07-16, status: open}

- name: a notice of hearing that comes back must go out again
  case:
    town: bolton-ct
    as_of: 2026-06-10
    events:
      - *review
      - *set
      - &mailed {event: hearing_notice_served, at: 2026-06-02, method: certified_mail}
      - &back {event: hearing_notice_returned, at: 2026-06-09, reason: unclaimed}
  expect: {warnings: [hearing_notice_came_back], next: [hearing_held, hearing_notice_served]}

- name: sending it again ends the warning
  case:
    town: bolton-ct
    as_of: 2026-06-10
    events: [*review, *set, *mailed, *back, {event: hearing_notice_served, at: 2026-06-10, method: hand}]
  expect: {warnings: []}

- name: a fee other than $25 is questioned
  case: {town: bolton-ct, as_of: 2026-06-02, events: [*review, {<<: *fee, amount: 20}]}
  expect: {warnings: [fee_not_as_set]}

# The 20 days from May 19 end on Mon, Jun 8. The withdrawal is later, and 10 days from Jun 12 end on Mon, Jun 22.
- name: withdrawing the request ends the hearing and the stay
  case:
    town: bolton-ct
    as_of: 2026-06-15
    events: [*notice, *served, *failed, *cited, *handed, *appeal, *denied, *told, *review, *set, {event: appeal_withdrawn, at: 2026-06-12}]
  expect:
    clocks:
      hold_hearing: {status: moot}
      hearing_day: {status: moot}
      pay_fine: {due: 2026-06-22, status: open}
      refund_fee: []

# The 15 days to appeal end on Tue, May 19, and 10 days more on Fri, May 29.
- name: an appeal withdrawn early stays the fine until the time to appeal is over
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events: [*notice, *served, *failed, *cited, *handed, *appeal, &dropped {event: appeal_withdrawn, at: 2026-05-12}]
  expect: {clocks: {pay_fine: {due: 2026-05-29, status: open}}}

- name: appealing again in time renews the stay
  case:
    town: bolton-ct
    as_of: 2026-06-15
    events: [*notice, *served, *failed, *cited, *handed, *appeal, *dropped, {<<: *appeal, at: 2026-05-15}]
  expect: {clocks: {pay_fine: {status: stayed}}}

# The hearing officer affirms on Mon, Jul 6, so the fine is due on Thu, Jul 16.
- name: a filing in court stays nothing
  case:
    town: bolton-ct
    as_of: 2026-07-20
    events:
      - *notice
      - *served
      - *failed
      - *cited
      - *handed
      - *appeal
      - *denied
      - *told
      - *review
      - *held
      - &lost {event: review_decided, at: 2026-07-06, outcome: affirmed}
      - &sued {event: court_review_filed, at: 2026-07-10, answer_by: 2026-08-14}
  expect:
    clocks:
      pay_fine: {due: 2026-07-16, status: overdue}
      answer_in_court: {due: 2026-08-14, status: open}

- name: a reversal in court cancels the fine, and the fee goes back
  case:
    town: bolton-ct
    as_of: 2026-10-02
    events:
      [*notice, *served, *failed, *cited, *handed, *appeal, *denied, *told, *review, *held, *lost, *sued,
       {event: court_review_decided, at: 2026-10-01, outcome: reversed}]
  expect:
    clocks:
      pay_fine: {status: moot}
      refund_fee: {status: open}
    penalties: {citation: {max: "0.00"}}

- name: after a remand the first 30 days no longer limit the hearing
  case:
    town: bolton-ct
    as_of: 2026-10-05
    events:
      - *notice
      - *served
      - *appeal
      - *denied
      - *told
      - *review
      - *held
      - *lost
      - *sued
      - {event: court_review_decided, at: 2026-10-01, outcome: remanded}
      - {<<: *set, at: 2026-10-05, date: 2026-11-18 19:00}
  expect:
    clocks:
      hearing_day: {due: "2026-11-18T19:00:00-05:00", status: open}
      refund_fee: []
    warnings: []

- name: a remand leaves the review unfinished, so the fine is stayed again
  case:
    town: bolton-ct
    as_of: 2026-10-05
    events:
      [*notice, *served, *failed, *cited, *handed, *appeal, *denied, *told, *review, *held, *lost, *sued,
       &remand {event: court_review_decided, at: 2026-10-01, outcome: remanded}]
  expect: {clocks: {pay_fine: {status: stayed}}, next: [hearing_scheduled]}

- name: the 10 days then run from the new decision
  case:
    town: bolton-ct
    as_of: 2026-11-02
    events:
      [*notice, *served, *failed, *cited, *handed, *appeal, *denied, *told, *review, *held, *lost, *sued, *remand,
       {<<: *held, at: 2026-10-26}, {<<: *lost, at: 2026-11-02}]
  expect: {clocks: {pay_fine: {due: 2026-11-12, status: open}, decide_review: [{status: met}, {due: 2026-11-10, status: met}]}}
