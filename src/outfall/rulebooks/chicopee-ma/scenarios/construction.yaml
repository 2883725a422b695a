# Inspections, site approvals and deficiencies. Worked from the ordinance and the calendar.

- name: no plan is approved before the initial inspection
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: plan_approved, at: 2026-05-04, plan: Revision 1}
      - &initial {event: site_inspected, at: 2026-05-05, kind: initial, result: passed, inspector: An engineer, qualified: Training}
  expect: {defects: [approved_uninspected]}

- name: an approval after a failed initial inspection stands, with a warning
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events: [{<<: *initial, result: failed}, {event: plan_approved, at: 2026-05-05, plan: Revision 1}]
  expect: {defects: [], warnings: [approved_after_failure]}

- name: the four in order, one repeated after a failure and one rearranged
  case:
    town: chicopee-ma
    as_of: 2026-09-01
    events:
      - {event: inspection_arranged, at: 2026-05-01, kind: initial, date: 2026-05-05 10:00}
      - *initial
      - {event: inspection_arranged, at: 2026-06-01, kind: erosion_control, date: 2026-06-03 10:00}
      - {<<: *initial, at: 2026-06-03, kind: erosion_control, result: failed, findings: No silt fence}
      - {event: deficiencies_noticed, at: 2026-06-04, deficiencies: No silt fence, correct_by: 2026-06-09}
      - {event: deficiencies_corrected, at: 2026-06-09}
      - {<<: *initial, at: 2026-06-09, kind: erosion_control}
      - {event: inspection_arranged, at: 2026-07-01, kind: bury, date: 2026-07-07 10:00}
      - {event: inspection_arranged, at: 2026-07-06, kind: bury, date: 2026-07-09 10:00}
      - {<<: *initial, at: 2026-07-09, kind: bury}
      - {event: inspection_arranged, at: 2026-08-03, kind: random, date: 2026-08-04 10:00}
      - {event: inspection_arranged, at: 2026-08-20, kind: final, date: 2026-08-25 10:00}
      - {<<: *initial, at: 2026-08-25, kind: final}
  expect:
    clocks:
      hold_initial_inspection: {status: met}
      hold_erosion_inspection: {status: met}
      hold_bury_inspection: [{status: moot}, {status: met}]
      hold_random_inspection: {status: overdue}
      hold_final_inspection: {status: met}
      notify_deficiencies: {status: met}
      correct_deficiencies: {due: 2026-06-09, status: met}
    defects: []
    warnings: []

- name: an inspection out of its order is kept, with warnings
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: application_received, at: 2026-05-01, basis: development}
      - {event: work_started, at: 2026-05-04}
      - {event: site_inspected, at: 2026-05-20, kind: final, result: passed, inspector: A clerk, findings: Bare slope}
  expect:
    defects: []
    warnings: [work_before_approval, inspected_before_initial, inspected_before_controls, final_before_bury, inspector_unqualified, passed_with_findings]

- name: a notice runs to the date that staff set, until it is referred
  case:
    town: chicopee-ma
    as_of: 2026-07-01
    events:
      - {event: deficiencies_noticed, at: 2026-06-01, deficiencies: Mud, correct_by: 2026-06-05, id: mud}
      - {event: deficiencies_noticed, at: 2026-06-02, deficiencies: Dust, correct_by: 2026-06-10}
      - {event: deficiencies_referred, at: 2026-06-08, case: 2026-002, answers: mud}
  expect:
    clocks:
      correct_deficiencies: [{due: 2026-06-05, status: moot}, {due: 2026-06-10, status: overdue}]

- name: their word that it is corrected calls for a check, and ends nothing
  case:
    town: chicopee-ma
    as_of: 2026-06-08
    events:
      - {event: deficiencies_noticed, at: 2026-06-01, deficiencies: Mud, correct_by: 2026-06-05}
      - {event: deficiencies_reported, at: 2026-06-04}
  expect:
    clocks: {correct_deficiencies: {status: overdue}, check_deficiencies: {status: open}}

- name: cover is due each November 1, a Sunday too
  case:
    town: chicopee-ma
    as_of: 2027-03-01
    events: [{event: work_started, at: 2026-06-01}, {event: cover_prepared, at: 2026-11-02}]
  expect:
    clocks:
      prepare_cover: [{due: 2026-11-01, status: late}, {due: 2027-11-01, status: open}]

- name: with no start on record, cover is counted once, from the first inspection of the work
  case:
    town: chicopee-ma
    as_of: 2026-11-10
    events:
      - {<<: *initial, at: 2025-10-06}
      - {<<: *initial, at: 2026-06-03, kind: erosion_control}
      - {<<: *initial, at: 2026-07-09, kind: bury}
  expect:
    clocks:
      prepare_cover: [{due: 2026-11-01, status: overdue}, {due: 2027-11-01, status: open}]

- name: controls that are inspected in October ask for no cover where work starts in November
  case:
    town: chicopee-ma
    as_of: 2026-11-10
    events: [{<<: *initial, at: 2026-10-28, kind: erosion_control}, {event: work_started, at: 2026-11-05}]
  expect:
    clocks:
      prepare_cover: [{due: 2027-11-01, status: open}]

- name: a look at a finished site asks for no cover
  case:
    town: chicopee-ma
    as_of: 2026-11-10
    events: [{<<: *initial, kind: final}, {<<: *initial, at: 2026-07-09, kind: random}]
  expect:
    clocks: {prepare_cover: []}

- name: runoff is turned aside only after consultation, or with written consent
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: wetland_diversion_approved, at: 2026-05-04, what: The north swale, consulted: neither}
      - {event: neighbor_diversion_filed, at: 2026-05-04, what: The south swale, landowner: A neighbor, consent: neither}
  expect: {defects: [diversion_unconsulted, diversion_unconsented]}

- name: the special approvals, rightly given
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: wetland_diversion_approved, at: 2026-05-04, what: The north swale, consulted: agent}
      - {event: neighbor_diversion_filed, at: 2026-05-04, what: The south swale, landowner: A neighbor, consent: easement}
      - {event: practice_use_approved, at: 2026-05-04, what: Basin 1 as a sediment trap}
  expect: {defects: [], warnings: []}
