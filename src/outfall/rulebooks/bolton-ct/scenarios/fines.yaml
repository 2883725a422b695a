# Citations, fines and appeals. Worked from the ordinance and the calendar.

- name: each violation multiplies the offenses, and raises the limit on the citation
  case:
    town: bolton-ct
    as_of: "2026-05-10 10:00"
    violations: 2
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 200}
      - {event: citation_served, at: "2026-05-08 15:00", method: abode}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: open}
    penalties:
      citation: {offenses: 8, min: "0.00", max: "800.00", reading: offenses_from}
    defects: []

- name: under the other reading, further offenses run from the citation
  case:
    town: bolton-ct
    as_of: "2026-05-10 10:00"
    readings: {offenses_from: citation}
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
  expect:
    penalties:
      citation: {offenses: 2, min: "0.00", max: "200.00", reading: offenses_from}
    defects: []

- name: no day is fined twice
  case:
    town: bolton-ct
    as_of: "2026-05-12 10:00"
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: citation_issued, at: "2026-05-11 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-11 15:00", method: hand}
  expect:
    clocks:
      pay_fine:
        - {due: 2026-05-18, status: open}
        - {due: 2026-05-21, status: open}
    penalties:
      citation: {offenses: 6, min: "0.00", max: "600.00"}
    defects: []

- name: a citation over the limit supports nothing, and neither does its service
  case:
    town: bolton-ct
    as_of: 2026-05-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100.01}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
  expect:
    clocks:
      pay_fine: []
    penalties:
      citation: []
    defects: [fine_over_limit]
    warnings: [follows_defect]

- name: first-class mail does not serve a citation
  case:
    town: bolton-ct
    as_of: 2026-05-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: 2026-05-08, method: first_class_mail}
  expect:
    penalties:
      citation: []
    defects: [service_invalid]
    next: [citation_served]

- name: a citation needs a reinspection
  case:
    town: bolton-ct
    as_of: 2026-05-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
  expect:
    defects: [citation_premature]
    next: [reinspected]

- name: a mailed citation awaits delivery
  case:
    town: bolton-ct
    as_of: 2026-05-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: 2026-05-08, method: certified_mail}
  expect:
    defects: []
    warnings: [other_mail_unconfirmed]

- name: a citation that comes back calls for service again
  case:
    town: bolton-ct
    as_of: 2026-05-14
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: 2026-05-08, method: certified_mail}
      - {event: delivery_failed, at: 2026-05-14, reason: refused}
  expect:
    defects: []
    warnings: [other_mail_came_back]
    next: [citation_served]

- name: and serving it again ends the warning
  case:
    town: bolton-ct
    as_of: 2026-05-15
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: 2026-05-08, method: certified_mail}
      - {event: delivery_failed, at: 2026-05-14, reason: refused}
      - {event: citation_served, at: 2026-05-15, method: hand}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: open}
    defects: []
    warnings: []

- name: a report of compliance on the Friday before Memorial Day is checked by Tuesday
  case:
    town: bolton-ct
    as_of: 2026-05-23
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: compliance_reported, at: "2026-05-22 09:00"}
  expect:
    clocks:
      confirm_compliance: {due: 2026-05-26, status: open}
    defects: []
    next: [reinspected]

- name: part of a fine does not pay it
  case:
    town: bolton-ct
    as_of: 2026-05-19
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: fine_paid, at: 2026-05-12, amount: 40}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: overdue}
    defects: []

- name: an excess is a credit
  case:
    town: bolton-ct
    as_of: 2026-05-19
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: corrected, at: "2026-05-08 09:30"}
      - {event: fine_paid, at: 2026-05-12, amount: 125}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: met}
    credit: "25.00"
    defects: []

- name: withdrawal makes the penalty nothing and the unmet clocks moot, overdue ones too
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: notice_withdrawn, at: 2026-05-19}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: moot}
      pay_fine: {due: 2026-05-18, status: moot}
      reinspect: {due: 2026-05-11, status: met}
    penalties:
      citation: {offenses: 0, min: "0.00", max: "0.00"}
    defects: []

- name: a citation has nothing to rest on once its notice is withdrawn
  case:
    town: bolton-ct
    as_of: 2026-05-12
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: notice_withdrawn, at: 2026-05-11}
      - {event: citation_issued, at: "2026-05-12 09:00"}
  expect:
    defects: []
    warnings: [follows_withdrawal]

- name: a late appeal stays nothing
  case:
    town: bolton-ct
    as_of: 2026-05-21
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: appeal_filed, at: 2026-05-20}
  expect:
    clocks:
      appeal: {due: 2026-05-19, status: late}
      pay_fine: {due: 2026-05-18, status: overdue}
    defects: []
    warnings: [right_used_late]

- name: unless the town accepts it
  case:
    town: bolton-ct
    as_of: 2026-05-21
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: appeal_filed, at: 2026-05-20, accepted: true}
  expect:
    clocks:
      pay_fine: {due: null, status: stayed, reading: appeal_stays_fine}
    defects: []
    next: [appeal_decided]

- name: under the other reading, no appeal stays the fine
  case:
    town: bolton-ct
    as_of: 2026-05-21
    readings: {appeal_stays_fine: no_stay}
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: appeal_filed, at: 2026-05-15}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: overdue, reading: appeal_stays_fine}
    defects: []

- name: the 10 days start again when the hearing officer affirms, and the town's own period ends on a Saturday
  case:
    town: bolton-ct
    as_of: 2026-07-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: corrected, at: "2026-05-09 12:00"}
      - {event: appeal_filed, at: 2026-05-15}
      - {event: appeal_decided, at: 2026-06-01, outcome: affirmed}
      - {event: decision_notified, at: 2026-06-02}
      - {event: review_requested, at: 2026-06-11}
      - {event: hearing_held, at: 2026-07-02}
      - {event: review_decided, at: 2026-07-08, outcome: affirmed}
  expect:
    clocks:
      request_review: {due: 2026-06-22, status: met}
      hold_hearing: {due: 2026-07-11, status: met}
      decide_review: {due: 2026-07-17, status: met}
      pay_fine: {due: 2026-07-20, status: open, reading: closed_days}
    defects: []

- name: a paid fine stays met on appeal, and reversal opens the refunds
  case:
    town: bolton-ct
    as_of: 2026-07-09
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: corrected, at: "2026-05-09 12:00"}
      - {event: appeal_filed, at: 2026-05-15}
      - {event: appeal_decided, at: 2026-06-01, outcome: affirmed}
      - {event: decision_notified, at: 2026-06-02}
      - {event: fine_paid, at: 2026-05-12}
      - {event: review_requested, at: 2026-06-11}
      - {event: hearing_held, at: 2026-07-02}
      - {event: review_decided, at: 2026-07-08, outcome: reversed}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: met}
      refund_fee: {due: null, status: open}
      refund_fine: {due: null, status: open}
    penalties:
      citation: {offenses: 0, min: "0.00", max: "0.00"}
    credit: "100.00"
    defects: []

- name: the refunds are made
  case:
    town: bolton-ct
    as_of: 2026-07-15
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
      - {event: citation_issued, at: "2026-05-08 11:00", amount: 100}
      - {event: citation_served, at: "2026-05-08 15:00", method: hand}
      - {event: corrected, at: "2026-05-09 12:00"}
      - {event: appeal_filed, at: 2026-05-15}
      - {event: appeal_decided, at: 2026-06-01, outcome: affirmed}
      - {event: decision_notified, at: 2026-06-02}
      - {event: fine_paid, at: 2026-05-12}
      - {event: review_requested, at: 2026-06-11}
      - {event: hearing_held, at: 2026-07-02}
      - {event: review_decided, at: 2026-07-08, outcome: reversed}
      - {event: fee_refunded, at: 2026-07-10}
      - {event: fine_refunded, at: 2026-07-10}
  expect:
    clocks:
      refund_fee: {due: null, status: met}
      refund_fine: {due: null, status: met}
    credit: "0.00"
    defects: []

- name: the town's period moves off a Saturday if the town reads it so
  case:
    town: bolton-ct
    as_of: 2026-06-12
    readings: {closed_days: both}
    events:
      - {event: review_requested, at: 2026-06-11}
  expect:
    clocks:
      hold_hearing: {due: 2026-07-13, status: open, reading: closed_days}
    defects: []

- name: and the respondent's does not move if the town reads it so
  case:
    town: bolton-ct
    as_of: 2026-05-02
    readings: {closed_days: neither}
    events:
      - {event: notice_issued, at: 2026-05-01}
  expect:
    clocks:
      appeal: {due: 2026-05-16, status: open, reading: closed_days}
    defects: []

- name: the town's abatement is owed without lien or interest
  case:
    town: bolton-ct
    as_of: 2026-12-01
    events:
      - {event: abatement_completed, at: 2026-05-04, amount: 4200}
      - {event: payment_received, at: 2026-06-01, amount: 1000}
  expect:
    costs: {principal: "3200.00", interest: "0.00", lien: false}
    defects: []

- name: payments for an abatement that is not on file are neither a debt nor a credit
  case:
    town: bolton-ct
    as_of: 2026-07-01
    events:
      - {event: payment_received, at: 2026-05-04, amount: 500}
      - {event: payment_received, at: 2026-06-01, amount: 500}
  expect:
    costs: null
    credit: "0.00"
    defects: []
    warnings: [costs_not_on_file]
