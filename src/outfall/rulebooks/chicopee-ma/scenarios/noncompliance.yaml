# The published list (231-28). Days are counted by hand on a calendar.

- name: a certification on the thirtieth day after it was due is not listed
  case:
    town: chicopee-ma
    as_of: 2026-01-15
    events:
      - &yearly {event: certification_required, at: 2025-01-02, first_due: 2025-10-01}
      - {event: certification_received, at: 2025-10-31, signer: O. Owner, capacity: named}
  expect:
    noncompliance: {through: 2025-12-31, listed: []}
- name: one on the next day is
  case:
    town: chicopee-ma
    as_of: 2026-01-15
    events: [*yearly, {event: certification_received, at: 2025-11-01, signer: O. Owner, capacity: named}]
  expect:
    noncompliance: {through: 2025-12-31, listed: [{ground: report, since: 2025-11-01, days_late: 31}]}
- name: a milestone that is still unmet is listed in a second year
  case: &unmet
    town: chicopee-ma
    as_of: 2027-01-15
    events:
      - &order {event: order_issued, at: 2025-01-02, kind: enforcement}
      - &milestone {event: milestone_set, at: 2025-01-02, task: Finish the shed, due: 2025-03-03, kind: finish_construction}
  expect:
    # 303 days of 2025 and all of 2026.
    noncompliance: {through: 2026-12-31, listed: [{ground: milestone, since: 2025-06-02, days_late: 668}]}
- name: unless a lapse counts only once
  case: {<<: *unmet, readings: {continuing_lapse: once}}
  expect:
    noncompliance: {through: 2026-12-31, listed: []}
- name: a milestone that was released on the ninety-first day is listed
  case: &released
    town: chicopee-ma
    as_of: 2026-01-15
    events: [*order, *milestone, {event: milestone_released, at: 2025-06-02, why: The shed is not needed.}]
  expect:
    noncompliance: {through: 2025-12-31, listed: [{ground: milestone, days_late: 91}]}
- name: unless a lifted duty is forgiven
  case: {<<: *released, readings: {lifted_duty: forgiven}}
  expect:
    noncompliance: {through: 2025-12-31, listed: []}
- name: maintenance records are a report
  case: &records
    town: chicopee-ma
    as_of: 2026-01-15
    events: [{event: upkeep_records_requested, at: 2025-10-01, done_by: 2025-11-03}]
  expect:
    noncompliance: {through: 2025-12-31, listed: [{ground: report, since: 2025-12-04, days_late: 58}]}
- name: but not on the narrow reading
  case: {<<: *records, readings: {required_reports: narrow}}
  expect:
    noncompliance: {through: 2025-12-31, listed: []}
- name: a finding counts in the period of its facts
  case:
    town: chicopee-ma
    as_of: 2026-01-15
    events:
      - {event: noncompliance_found, at: 2026-01-05, finding: inaccurate, why: The log was altered., occurred: 2025-12-31}
      - {event: noncompliance_found, at: 2026-01-05, finding: harms_program, why: Access was refused.}
  expect:
    noncompliance: {through: 2025-12-31, listed: [{ground: inaccurate, since: 2025-12-31}]}
