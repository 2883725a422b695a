- name: practices reported on a Saturday that staff set are in time, though checked later
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
      - {event: practices_reported, at: 2026-05-16}
      - {event: practices_checked, at: 2026-05-19, in_place: true}
  expect:
    clocks: {use_practices: {due: 2026-05-16, status: met}}

- name: a check that finds the practices lacking cancels the report
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
      - {event: practices_reported, at: 2026-05-15}
      - {event: practices_checked, at: 2026-05-19, in_place: false}
  expect:
    clocks: {use_practices: {status: overdue}}

- name: keeping a construction permit counts as compliance
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
      - {event: permit_compliance_accepted, at: 2026-05-12, permit_number: X1, activity: construction}
  expect:
    clocks: {use_practices: {status: moot}}
    defects: []

- name: reports recur from their first date, and each counts for its own schedule
  case:
    town: bolton-ct
    as_of: 2026-07-01
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: 2026-05-04 10:00, method: certified_and_first_class_mail}
      - {event: reports_required, at: 2026-05-04, id: once, monitoring: Sample the outlet, frequency: once, first_due: 2026-05-29}
      - {event: reports_required, at: 2026-05-04, monitoring: Sample the outlet, frequency: weekly, first_due: 2026-06-20}
      - {event: reports_required, at: 2026-05-04, id: monthly, monitoring: Sample the outlet, frequency: monthly, first_due: 2026-05-31}
      - {event: reports_required, at: 2026-05-04, monitoring: Sample the outlet, frequency: quarterly, first_due: 2026-05-31}
      - {event: reports_required, at: 2026-05-04, monitoring: Sample the outlet, frequency: yearly, first_due: 2026-06-30}
      - {event: report_received, at: 2026-05-28, answers: monthly}
      - {event: report_received, at: 2026-06-01, answers: once}
  expect:
    clocks:
      report_once: {due: 2026-05-29, status: late}
      report_weekly: [{due: 2026-06-20, status: overdue}, {due: 2026-06-27, status: overdue}, {due: 2026-07-04, status: open}]
      report_monthly: [{due: 2026-05-31, status: met}, {due: 2026-06-30, status: overdue}, {due: 2026-07-31, status: open}]
      report_quarterly: [{due: 2026-05-31, status: overdue}, {due: 2026-08-31, status: open}]
      report_yearly: [{due: 2026-06-30, status: overdue}, {due: 2027-06-30, status: open}]

- name: no report falls due once they are ended
  case:
    town: bolton-ct
    as_of: 2026-12-01
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: 2026-05-04 10:00, method: certified_and_first_class_mail}
      - {event: reports_required, at: 2026-05-04, monitoring: Sample the outlet, frequency: monthly, first_due: 2026-05-31}
      - {event: report_received, at: 2026-05-28}
      - {event: reports_ended, at: 2026-06-10}
  expect:
    clocks: {report_monthly: [{status: met}, {due: 2026-06-30, status: moot}]}

- name: reports rest on a notice of violation
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: reports_required, at: 2026-05-04, monitoring: Sample the outlet, frequency: once, first_due: 2026-05-29}
  expect:
    warnings: [reports_without_notice]

- name: each device is collected by its own date
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: device_installed, at: 2026-05-04, device: Sampler, collect_by: 2026-05-11, permitted: true}
      - {event: device_installed, at: 2026-05-05, id: meter, device: Meter, collect_by: 2026-05-19, permitted: true}
      - {event: device_removed, at: 2026-05-18, answers: meter}
  expect:
    clocks: {collect_device: [{due: 2026-05-11, status: overdue}, {due: 2026-05-19, status: met}]}

- name: equipment is installed, calibrated, and falls due for calibration again
  case:
    town: bolton-ct
    as_of: 2026-06-10
    events:
      - {event: equipment_required, at: 2026-05-04, equipment: Flow meter, done_by: 2026-05-29, permitted: true}
      - {event: equipment_installed, at: 2026-05-27, measures: true, calibrate_by: 2026-06-03}
      - {event: equipment_calibrated, at: 2026-06-04, calibrate_by: 2026-12-04}
  expect:
    clocks:
      install_equipment: {due: 2026-05-29, status: met}
      calibrate_equipment: [{due: 2026-06-03, status: late}, {due: 2026-12-04, status: open}]

- name: the powers over equipment and devices reach only a permitted facility
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: equipment_required, at: 2026-05-04, equipment: Flow meter, done_by: 2026-05-29, permitted: false}
      - {event: device_installed, at: 2026-05-05, device: Sampler, permitted: false}
  expect:
    clocks: {install_equipment: []}
    defects: [equipment_without_permit]
    warnings: [device_without_permit]

- name: proof that is turned down is due again, and the second awaits an answer
  case:
    town: bolton-ct
    as_of: 2026-06-02
    events:
      - {event: permit_proof_demanded, at: 2026-05-04, activity: industrial, proof: Notice of coverage, done_by: 2026-05-18}
      - {event: permit_proof_received, at: 2026-05-15}
      - {event: permit_proof_rejected, at: 2026-05-19, lacking: It has expired, done_by: 2026-05-29}
      - {event: permit_proof_received, at: 2026-06-01}
  expect:
    clocks:
      prove_permit: [{due: 2026-05-18, status: met}, {due: 2026-05-29, status: late}]
      review_permit_proof: [{status: met}, {status: open}]
    next: [permit_proof_accepted, permit_proof_rejected]

- name: upkeep of a watercourse is owed until a check finds it done
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events:
      - {event: upkeep_required, at: 2026-05-04, work: Clear the brush, done_by: 2026-05-22}
      - {event: upkeep_checked, at: 2026-05-21, done: false}
  expect:
    clocks: {keep_up_watercourse: {due: 2026-05-22, status: overdue}}
