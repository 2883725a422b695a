# Notices, remedies, appeals and fines. Worked from the ordinance and the calendar.

- name: the town's five days move off a Saturday
  case:
    town: north-salem-ny
    as_of: 2026-03-03
    events:
      - {event: violation_found, at: 2026-03-02}
  expect:
    clocks:
      mail_notice: {due: 2026-03-09, status: open, reading: closed_days}
      file_notice: {due: 2026-03-09, status: open, reading: closed_days}
    defects: []
    next: [notice_issued]

- name: unless the town reads only the respondent's periods as moving
  case:
    town: north-salem-ny
    as_of: 2026-03-03
    readings: {closed_days: respondent}
    events:
      - {event: violation_found, at: 2026-03-02}
  expect:
    clocks:
      mail_notice: {due: 2026-03-07, status: open, reading: closed_days}
    defects: []

- name: events of one day fall in procedural order, however they are entered
  case:
    town: north-salem-ny
    as_of: 2026-03-03
    events:
      - {event: response_received, at: 2026-03-02}
      - {event: notice_received, at: 2026-03-02}
      - {event: notice_served, at: 2026-03-02, method: certified_mail}
      - {event: notice_issued, at: 2026-03-02}
      - {event: violation_found, at: 2026-03-02}
  expect:
    clocks:
      mail_notice: {due: 2026-03-09, status: met}
      respond: {due: 2026-03-09, status: met}
      submit_correction_plan: {due: 2026-03-23, status: open}
    defects: []

- name: the respondent's periods wait for receipt
  case:
    town: north-salem-ny
    as_of: 2026-04-30
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: registered_mail}
      - {event: notice_filed, at: 2026-03-03}
  expect:
    clocks:
      respond: {due: null, status: open}
      submit_correction_plan: {due: null, status: open}
      appeal: {due: 2026-03-18, status: lapsed}
    defects: []
    warnings: [notice_in_the_mail]

- name: receipt after the time to appeal is warned of
  case:
    town: north-salem-ny
    as_of: 2026-03-23
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: registered_mail}
      - {event: notice_filed, at: 2026-03-03}
      - {event: notice_received, at: 2026-03-20}
  expect:
    clocks:
      respond: {due: 2026-03-25, status: open}
    defects: []
    warnings: [appeal_lapsed_unserved]

- name: receipt starts its periods even after defective service, with a warning
  case:
    town: north-salem-ny
    as_of: 2026-03-06
    events:
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: first_class_mail}
      - {event: notice_received, at: 2026-03-05}
  expect:
    clocks:
      respond: {due: 2026-03-10, status: open}
    defects: [service_invalid]
    warnings: [received_without_service]

- name: a correction is dated at the report that a reinspection confirms
  case:
    town: north-salem-ny
    as_of: 2026-04-30
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03, correct_by: 2026-03-13}
      - {event: remedy_authorized, at: 2026-03-10, until: 2026-03-15}
      - {event: compliance_reported, at: 2026-03-15}
      - {event: reinspected, at: 2026-03-18, corrected: true}
  expect:
    clocks:
      abate: {due: 2026-03-13, status: late}
      complete_plan: {due: 2026-03-15, status: met}
    penalties:
      fine: {offenses: 2, min: "0.00", max: "700.00", reading: weeks}
    defects: []

- name: a week that has begun is an offense, if the town reads it so
  case:
    town: north-salem-ny
    as_of: 2026-03-10
    readings: {weeks: started}
    events:
      - {event: violation_found, at: 2026-03-02}
  expect:
    penalties:
      fine: {offenses: 3, min: "0.00", max: "1050.00", reading: weeks}
    defects: []

- name: two convictions within five years put every offense in the top tier
  case:
    town: north-salem-ny
    as_of: 2026-03-09
    prior_offenses: [2022-06-06, 2025-01-06]
    violations: 2
    events:
      - {event: violation_found, at: 2026-03-02}
  expect:
    penalties:
      fine: {offenses: 4, min: "2800.00", max: "4000.00"}
    defects: []

- name: the fine rises week by week, if the town reads it so
  case:
    town: north-salem-ny
    as_of: 2026-03-16
    readings: {tiers: by_offense}
    events:
      - {event: violation_found, at: 2026-03-02}
  expect:
    penalties:
      fine: {offenses: 3, min: "1050.00", max: "2050.00", reading: tiers}
    defects: []

- name: a bond may run one year, and be extended by one more
  case:
    town: north-salem-ny
    as_of: 2027-03-02
    events:
      - {event: bond_posted, at: 2026-03-02, until: 2027-03-02}
      - {event: bond_extended, at: 2027-03-01, until: 2028-03-02}
  expect:
    defects: []

- name: but not a day longer
  case:
    town: north-salem-ny
    as_of: 2026-03-03
    events:
      - {event: bond_posted, at: 2026-03-02, until: 2027-03-03}
  expect:
    defects: [bond_term_too_long]

- name: nor may its extension
  case:
    town: north-salem-ny
    as_of: 2027-03-02
    events:
      - {event: bond_posted, at: 2026-03-02, until: 2027-03-02}
      - {event: bond_extended, at: 2027-03-01, until: 2028-03-03}
  expect:
    defects: [bond_term_too_long]

- name: any prior offense bars an alternative remedy
  case:
    town: north-salem-ny
    as_of: 2026-04-01
    prior_offenses: [2010-05-03]
    events:
      - {event: alternative_remedy_granted, at: 2026-04-01}
  expect:
    defects: [alternative_remedy_barred]

- name: a fine paid with no conviction on file is not a credit
  case:
    town: north-salem-ny
    as_of: 2026-04-01
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: registered_mail}
      - {event: notice_filed, at: 2026-03-03}
      - {event: fine_paid, at: 2026-03-10, amount: 200}
  expect:
    credit: "0.00"
    defects: []

- name: a lost appeal leaves five business days, and the decision must go by certified mail
  case:
    town: north-salem-ny
    as_of: 2026-04-10
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: registered_mail}
      - {event: notice_filed, at: 2026-03-03}
      - {event: appeal_filed, at: 2026-03-10}
      - {event: hearing_held, at: 2026-04-07}
      - {event: appeal_decided, at: 2026-04-07, outcome: affirmed}
      - {event: decision_mailed, at: 2026-04-08, method: registered_mail}
  expect:
    clocks:
      hold_hearing: {due: 2026-04-09, status: met}
      correct_after_appeal: {due: 2026-04-14, status: open}
      mail_decision: {due: 2026-04-13, status: open}
    defects: [service_invalid]

- name: reversal leaves the filing, the mailing and the refund
  case:
    town: north-salem-ny
    as_of: 2026-04-14
    events:
      - {event: violation_found, at: 2026-03-02}
      - {event: notice_issued, at: 2026-03-03}
      - {event: notice_served, at: 2026-03-03, method: registered_mail}
      - {event: notice_filed, at: 2026-03-03}
      - {event: notice_received, at: 2026-03-05}
      - {event: fine_paid, at: 2026-03-09, amount: 200}
      - {event: appeal_filed, at: 2026-03-10}
      - {event: hearing_held, at: 2026-04-07}
      - {event: appeal_decided, at: 2026-04-07, outcome: reversed}
      - {event: decision_mailed, at: 2026-04-08, method: certified_mail}
  expect:
    clocks:
      respond: {due: 2026-03-10, status: moot}
      file_decision: {due: 2026-04-13, status: overdue}
      mail_decision: {due: 2026-04-13, status: met}
      refund_fine: {due: null, status: open}
    penalties:
      fine: {offenses: 0, min: "0.00", max: "0.00"}
    credit: "200.00"
    defects: []
    warnings: [other_mail_unconfirmed]
