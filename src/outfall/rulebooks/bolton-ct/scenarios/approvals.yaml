- name: a notice of a dye test stands if it comes first, even by an hour
  case:
    town: bolton-ct
    as_of: 2026-05-04 09:30
    events:
      - {event: dye_test_noticed, at: 2026-05-04 09:00, starts: 2026-05-04 10:00, method: email}
  expect:
    clocks: {dye_test_day: {due: "2026-05-04T10:00:00-04:00", status: open}}
    defects: []

- name: a notice of a dye test that comes afterwards does not stand
  case:
    town: bolton-ct
    as_of: 2026-05-06
    events:
      - {event: dye_test_noticed, at: 2026-05-05, starts: 2026-05-04, method: email}
  expect:
    clocks: {dye_test_day: []}
    defects: [dye_notice_late]

- name: a call about a dye test is not written notice
  case:
    town: bolton-ct
    as_of: 2026-05-04
    events:
      - {event: dye_test_noticed, at: 2026-05-04, starts: 2026-05-06, method: phone}
  expect:
    defects: [dye_notice_not_written]

- name: a safety approval answers its request, and its last day does not move off a Saturday
  case:
    town: bolton-ct
    as_of: 2026-05-17
    events:
      - {event: approval_requested, at: 2026-05-04, approval: safety, subject: A flooded cellar, needed_by: 2026-05-06}
      - {event: safety_approval_given, at: 2026-05-05, source: dewatering, subject: A flooded cellar, reasons: A boiler is at risk, until: 2026-05-16}
  expect:
    clocks:
      answer_request: {due: 2026-05-06, status: met}
      safety_approval_term: {due: 2026-05-16, status: lapsed}

- name: a revocation ends an approval's term, and leaves a finding of violation standing
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: violation_found, at: 2026-05-04}
      - {event: safety_approval_given, at: 2026-05-05, source: dewatering, subject: A flooded cellar, reasons: A boiler is at risk, until: 2026-05-16}
      - {event: approval_revoked, at: 2026-05-07, reasons: Oil appeared}
  expect:
    clocks: {safety_approval_term: {status: moot}}
    next: [notice_issued]

- name: a discharge permit is in force through its last day
  case:
    town: bolton-ct
    as_of: 2026-05-31
    events:
      - {event: discharge_permit_filed, at: 2026-05-04, permit_number: X1, source: process_wastewater, starts: 2021-06-01, until: 2026-05-31}
  expect:
    clocks: {discharge_permit_term: {due: 2026-05-31, status: open}}
    warnings: []

- name: an exemption has a term only if it names a last day
  case:
    town: bolton-ct
    as_of: 2026-05-06
    events:
      - {event: exemption_granted, at: 2026-05-04, subject: A spring box, reasons: It is clean}
      - {event: exemption_granted, at: 2026-05-05, subject: A fountain, reasons: It is clean, until: 2026-10-31}
  expect:
    clocks: {exemption_term: [{due: 2026-10-31, status: open}]}
