- name: a notice of a dye test stands if it comes first, even by an hour
  case:
    town: north-salem-ny
    as_of: 2026-05-04 09:30
    events:
      - {event: dye_test_noticed, at: 2026-05-04 09:00, starts: 2026-05-04 10:00, method: phone}
  expect:
    clocks: {dye_test_day: {due: "2026-05-04T10:00:00-04:00", status: open}}
    defects: []

- name: a notice of a dye test that comes afterwards does not stand
  case:
    town: north-salem-ny
    as_of: 2026-05-06
    events:
      - {event: dye_test_noticed, at: 2026-05-05, starts: 2026-05-04, method: phone}
  expect:
    clocks: {dye_test_day: []}
    defects: [dye_notice_late]

- name: a safety approval answers its request, and its last day does not move off a Saturday
  case:
    town: north-salem-ny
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
    town: north-salem-ny
    as_of: 2026-05-08
    events:
      - {event: violation_found, at: 2026-05-04}
      - {event: safety_approval_given, at: 2026-05-05, source: dewatering, subject: A flooded cellar, reasons: A boiler is at risk, until: 2026-05-16}
      - {event: approval_revoked, at: 2026-05-07, reasons: Oil appeared}
  expect:
    clocks: {safety_approval_term: {status: moot}}
    penalties: {fine: {offenses: 1}}

- name: a discharge permit is in force through its last day
  case:
    town: north-salem-ny
    as_of: 2026-05-31
    events:
      - {event: discharge_permit_filed, at: 2026-05-04, permit_number: X1, source: process_wastewater, starts: 2021-06-01, until: 2026-05-31}
  expect:
    clocks: {discharge_permit_term: {due: 2026-05-31, status: open}}
    warnings: []

- name: an exemption has a term only if it names a last day
  case:
    town: north-salem-ny
    as_of: 2026-05-06
    events:
      - {event: exemption_granted, at: 2026-05-04, subject: A spring box, reasons: It is clean}
      - {event: exemption_granted, at: 2026-05-05, subject: A fountain, reasons: It is clean, until: 2026-10-31}
  expect:
    clocks: {exemption_term: [{due: 2026-10-31, status: open}]}

- name: rescinding a finding ends its term
  case:
    town: north-salem-ny
    as_of: 2026-06-02
    events:
      - {event: contributor_found, at: 2026-05-04, source: irrigation, subject: Nitrogen, reasons: Samples, until: 2026-12-31, found_by: state}
      - {event: finding_rescinded, at: 2026-06-01, reasons: Clean samples}
  expect:
    clocks: {finding_term: {due: 2026-12-31, status: moot}}

- name: a plan for reducing pollutants has the term that it names
  case:
    town: north-salem-ny
    as_of: 2026-05-09
    events:
      - {event: reduction_plan_filed, at: 2026-05-04, conditions: Drain across the lawn, until: 2027-05-03}
  expect:
    clocks: {reduction_plan_term: {due: 2027-05-03, status: open}}
