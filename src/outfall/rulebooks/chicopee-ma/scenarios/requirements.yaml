- name: practices reported on a Saturday that staff set are in time, though checked later
  case:
    town: chicopee-ma
    as_of: 2026-05-20
    events:
      - {event: order_issued, at: 2026-05-04, kind: enforcement}
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
      - {event: practices_reported, at: 2026-05-16}
      - {event: practices_checked, at: 2026-05-19, in_place: true}
  expect:
    clocks: {use_practices: {due: 2026-05-16, status: met}}

- name: the practices fall with their order
  case:
    town: chicopee-ma
    as_of: 2026-05-20
    events:
      - {event: order_issued, at: 2026-05-04, kind: enforcement}
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
      - {event: order_withdrawn, at: 2026-05-19}
  expect:
    clocks: {use_practices: {status: moot}}

- name: reports recur from their first date, and each counts for its own schedule
  case:
    town: chicopee-ma
    as_of: 2026-07-01
    events:
      - {event: order_issued, at: 2026-05-04, kind: enforcement}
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

- name: each device is collected by its own date
  case:
    town: chicopee-ma
    as_of: 2026-05-20
    events:
      - {event: device_installed, at: 2026-05-04, device: Sampler, collect_by: 2026-05-11}
      - {event: device_installed, at: 2026-05-05, id: meter, device: Meter, collect_by: 2026-05-19}
      - {event: device_removed, at: 2026-05-18, answers: meter}
  expect:
    clocks: {collect_device: [{due: 2026-05-11, status: overdue}, {due: 2026-05-19, status: met}]}

- name: a requirement recorded without its order starts no time to ask for a hearing
  case:
    town: chicopee-ma
    as_of: 2026-05-06
    events:
      - {event: practices_required, at: 2026-05-04, practices: Cover the salt pile, done_by: 2026-05-16}
  expect:
    warnings: [required_without_order]
