# Permits, construction, upkeep, spills and discharges. Worked from the ordinance and the calendar.

- name: an application is due 45 days before the discharge, even on a Saturday
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: discharge_planned, at: 2026-05-01, date: 2026-09-01}
  expect:
    clocks:
      apply_before_discharge: {due: 2026-07-18, status: open}
    defects: []

- name: a significant user renews by the day the permit expires
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: permit_issued, at: 2026-05-01, expires: 2031-05-01, significant_user: true}
  expect:
    clocks:
      renew_permit: {due: 2031-05-01, status: open, reading: renewal}
    defects: []

- name: or 90 days before, if the town reads it so
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    readings: {renewal: days_before}
    events:
      - {event: permit_issued, at: 2026-05-01, expires: 2031-05-01, significant_user: true}
  expect:
    clocks:
      renew_permit: {due: 2031-01-31, status: open, reading: renewal}
    defects: []

- name: five years and a day is too long
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: permit_issued, at: 2026-05-01, expires: 2031-05-02, significant_user: true}
  expect:
    clocks:
      renew_permit: []
    defects: [permit_term_too_long]

- name: a short notice of a transfer is late, and the permit stands
  case:
    town: chicopee-ma
    as_of: 2026-08-04
    events:
      - {event: transfer_planned, at: 2026-05-01, date: 2026-08-03}
      - {event: transfer_notice_received, at: 2026-07-01}
      - {event: transfer_approved, at: 2026-07-20}
      - {event: transfer_completed, at: 2026-08-03}
  expect:
    clocks:
      notify_transfer: {due: 2026-06-04, status: late}
    defects: []
    warnings: [transfer_notice_short]

- name: unless the town reads it as void
  case:
    town: chicopee-ma
    as_of: 2026-08-04
    readings: {short_transfer_notice: void}
    events:
      - {event: transfer_planned, at: 2026-05-01, date: 2026-08-03}
      - {event: transfer_notice_received, at: 2026-07-01}
      - {event: transfer_approved, at: 2026-07-20}
      - {event: transfer_completed, at: 2026-08-03}
  expect:
    defects: [permit_void]

- name: a transfer needs approval
  case:
    town: chicopee-ma
    as_of: 2026-08-04
    events:
      - {event: transfer_planned, at: 2026-05-01, date: 2026-08-03}
      - {event: transfer_notice_received, at: 2026-06-04}
      - {event: transfer_completed, at: 2026-08-03}
  expect:
    clocks:
      notify_transfer: {due: 2026-06-04, status: met}
    defects: [transfer_unapproved]

- name: resuming work makes only the oldest stoppage moot
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: work_stopped, at: 2026-06-01}
      - {event: work_stopped, at: 2026-06-03}
      - {event: work_resumed, at: 2026-06-08}
  expect:
    clocks:
      stabilize_soil:
        - {due: 2026-06-15, status: moot}
        - {due: 2026-06-17, status: open}
    defects: []

- name: or the one that it answers
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: work_stopped, at: 2026-06-01}
      - {event: work_stopped, at: 2026-06-03, id: north_lot}
      - {event: work_resumed, at: 2026-06-08, answers: north_lot}
  expect:
    clocks:
      stabilize_soil:
        - {due: 2026-06-15, status: open}
        - {due: 2026-06-17, status: moot}
    defects: []

- name: resuming after the 14 days is too late
  case:
    town: chicopee-ma
    as_of: 2026-06-17
    events:
      - {event: work_stopped, at: 2026-06-01}
      - {event: work_resumed, at: 2026-06-16}
  expect:
    clocks:
      stabilize_soil: {due: 2026-06-15, status: overdue}
    defects: []

- name: as-built plans take three months, and repairs 30 days
  case:
    town: chicopee-ma
    as_of: 2026-07-02
    events:
      - {event: construction_completed, at: 2026-03-31}
      - {event: as_built_received, at: 2026-07-01}
      - {event: maintenance_notice_served, at: 2026-06-01}
      - {event: repair_completed, at: 2026-07-01}
  expect:
    clocks:
      submit_as_built: {due: 2026-06-30, status: late}
      repair: {due: 2026-07-01, status: met}
    defects: []

- name: four agencies meet the one clock, and the first call is confirmed past Patriots' Day
  case:
    town: chicopee-ma
    as_of: 2026-04-17
    respondent: business
    events:
      - {event: release_known, at: "2026-04-16 08:00", material: hazardous}
      - {event: emergency_notified, at: "2026-04-16 08:10", agency: fire}
      - {event: emergency_notified, at: "2026-04-16 08:12", agency: police}
      - {event: emergency_notified, at: "2026-04-16 08:20", agency: public_works}
      - {event: emergency_notified, at: "2026-04-17 09:00", agency: board_of_health}
  expect:
    clocks:
      notify_emergency: {due: "2026-04-16T08:00:00-04:00", status: met}
      confirm_in_writing: {due: 2026-04-22, status: open}
      keep_record: {due: 2029-04-16, status: open}
    defects: []

- name: a call that names no agency counts for none
  case:
    town: chicopee-ma
    as_of: 2026-04-17
    events:
      - {event: release_known, at: "2026-04-16 08:00", material: oil}
      - {event: emergency_notified, at: "2026-04-16 08:10"}
  expect:
    clocks:
      notify_emergency: {due: "2026-04-16T08:00:00-04:00", status: overdue}
    defects: []
    warnings: [agency_not_recorded]

- name: a closure puts off the next business day
  case:
    town: chicopee-ma
    as_of: 2026-01-27
    closures: [2026-01-26]
    events:
      - {event: release_known, at: 2026-01-23, material: nonhazardous}
  expect:
    clocks:
      notify_town: {due: 2026-01-27, status: open}
    defects: []

- name: under the other reading, any clean sump pump is exempt
  discharge:
    town: chicopee-ma
    source: sump_pump
    pollutants: false
    residential: false
    readings: {sump_pumps: any_clean}
  expect:
    verdict: exempt
