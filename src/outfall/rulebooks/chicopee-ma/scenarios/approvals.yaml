- name: a notice of a dye test stands if it comes first, even by an hour
  case:
    town: chicopee-ma
    as_of: 2026-05-04 09:30
    events:
      - {event: dye_test_noticed, at: 2026-05-04 09:00, starts: 2026-05-04 10:00, method: phone}
  expect:
    clocks: {dye_test_day: {due: "2026-05-04T10:00:00-04:00", status: open}}
    defects: []

- name: a notice of a dye test that comes afterwards does not stand
  case:
    town: chicopee-ma
    as_of: 2026-05-06
    events:
      - {event: dye_test_noticed, at: 2026-05-05, starts: 2026-05-04, method: phone}
  expect:
    clocks: {dye_test_day: []}
    defects: [dye_notice_late]

- name: a safety approval answers its request, and its last day does not move off a Saturday
  case:
    town: chicopee-ma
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
    town: chicopee-ma
    as_of: 2026-05-08
    events:
      - {event: violation_found, at: 2026-05-04}
      - {event: safety_approval_given, at: 2026-05-05, source: dewatering, subject: A flooded cellar, reasons: A boiler is at risk, until: 2026-05-16}
      - {event: approval_revoked, at: 2026-05-07, reasons: Oil appeared}
  expect:
    clocks: {safety_approval_term: {status: moot}}
    penalties: {civil: {offenses: 5}}

- name: a discharge permit is in force through its last day
  case:
    town: chicopee-ma
    as_of: 2026-05-31
    events:
      - {event: discharge_permit_filed, at: 2026-05-04, permit_number: X1, source: process_wastewater, starts: 2021-06-01, until: 2026-05-31}
  expect:
    clocks: {discharge_permit_term: {due: 2026-05-31, status: open}}
    warnings: []

- name: rescinding a finding ends its term
  case:
    town: chicopee-ma
    as_of: 2026-06-02
    events:
      - {event: contributor_found, at: 2026-05-04, source: irrigation, subject: Nitrogen, reasons: Samples, until: 2026-12-31}
      - {event: finding_rescinded, at: 2026-06-01, reasons: Clean samples}
  expect:
    clocks: {finding_term: {due: 2026-12-31, status: moot}}

- name: an approval to obstruct runs out
  case:
    town: chicopee-ma
    as_of: 2026-05-09
    events:
      - {event: obstruction_approved, at: 2026-05-04, subject: A plug, until: 2026-05-08}
  expect:
    clocks: {obstruction_term: {due: 2026-05-08, status: lapsed}}
