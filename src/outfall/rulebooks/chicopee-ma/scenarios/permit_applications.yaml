# Applications, self-monitoring and certified transfers. Worked from the ordinance and the calendar.

- name: a permit for a development waits for its plan
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: application_received, at: 2026-05-01, basis: development}
      - {event: application_certified, at: 2026-05-01, signer: A partner, capacity: partner}
      - {event: application_complete, at: 2026-05-04}
      - {event: permit_issued, at: 2026-05-11, expires: 2031-05-10}
      - {event: plan_waived, at: 2026-05-12, why: Too small}
  expect:
    defects: []
    warnings: [permit_before_plan]

- name: a designee signs only under a writing that names an overall responsibility
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: application_received, at: 2026-05-01, basis: necessary}
      - {event: representative_designated, at: 2026-05-01, designee: The clerk, responsible_for: neither, designated_by: The president, capacity: officer}
      - {event: application_certified, at: 2026-05-01, signer: The clerk, capacity: designated}
      - {event: application_complete, at: 2026-05-04}
  expect:
    defects: [designation_insufficient, signer_undesignated]
    warnings: [complete_uncertified]

- name: a returned application does not stop the 45 days
  case:
    town: chicopee-ma
    as_of: 2026-07-20
    events:
      - {event: discharge_planned, at: 2026-05-01, date: 2026-09-01}
      - {event: application_received, at: 2026-05-01, basis: necessary}
      - {event: application_returned, at: 2026-05-08, lacking: A signature, resubmit_by: 2026-05-30}
      - {event: application_resubmitted, at: 2026-06-01}
  expect:
    clocks:
      apply_before_discharge: {due: 2026-07-18, status: overdue}
      revise_application: {due: 2026-05-30, status: late}
    defects: []

- name: monthly reports keep their day, and stop with the permit
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: permit_issued, at: 2026-01-05, expires: 2026-04-15}
      - {event: monitoring_required, at: 2026-01-05, pollutant: Zinc, location: Outfall 1, frequency: monthly, sample_type: grab, unit: mg/L, limit: 0.1, first_due: 2026-01-31}
      - {event: monitoring_reported, at: 2026-01-30, result: 0.1}
      - {event: monitoring_reported, at: 2026-03-02, result: 0.5, finding: below}
  expect:
    clocks:
      monitor_monthly:
        - {due: 2026-01-31, status: met}
        - {due: 2026-02-28, status: late}
        - {due: 2026-03-31, status: overdue}
    defects: []
    warnings: [limit_unclear]

- name: a transfer cannot be approved on two certifications
  case:
    town: chicopee-ma
    as_of: 2026-08-04
    events:
      - {event: transfer_planned, at: 2026-05-01, date: 2026-08-03}
      - {event: transfer_notice_received, at: 2026-05-01, no_change: false, date_named: true, responsible: true}
      - {event: transfer_approved, at: 2026-07-20}
      - {event: transfer_completed, at: 2026-08-03}
  expect:
    defects: [transfer_uncertified, transfer_unapproved]
    warnings: [transfer_notice_incomplete]

- name: an application is required, and a permit issued over everything that is lacking
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: significant_user_found, at: 2026-04-01, impact: nuisance, why: Odor}
      - {event: application_required, at: 2026-04-01, basis: significant_user, apply_by: 2026-05-01}
      - {event: application_received, at: 2026-05-04}
      - {event: application_certified, at: 2026-05-04, signer: The engineer, capacity: other}
      - {event: assurance_required, at: 2026-05-05, failures: A spill}
      - {event: assurance_received, at: 2026-05-06, instrument: A letter, sufficient: false}
      - {event: permit_issued, at: 2026-05-11, effective: 2027-06-01, expires: 2027-05-10, covers: The yard}
  expect:
    clocks:
      apply_as_required: {due: 2026-05-01, status: late}
      prove_assurance: {status: open}
    defects: [signer_unauthorized]
    warnings: [acted_on_incomplete, permit_without_assurance, significant_user_unmarked, term_backward]

- name: a withdrawn application supports no permit
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: application_received, at: 2026-05-01, basis: necessary}
      - {event: application_certified, at: 2026-05-01, signer: The owner, capacity: proprietor}
      - {event: application_checked, at: 2026-05-01, activities: provided, other_information: lacking}
      - {event: application_complete, at: 2026-05-04}
      - {event: application_withdrawn, at: 2026-05-05}
      - {event: permit_issued, at: 2026-05-11, expires: 2031-05-10}
  expect:
    defects: []
    warnings: [complete_but_lacking, permit_after_denial]

- name: the old permit's reports run until the renewal takes effect, and its milestones stay
  case:
    town: chicopee-ma
    as_of: 2027-03-01
    events:
      - {event: permit_issued, at: 2025-01-06, expires: 2030-01-05, covers: The yard, id: old}
      - {event: monitoring_required, at: 2025-01-06, answers: old, id: zinc, pollutant: Zinc, location: Outfall 1, frequency: twice_yearly, sample_type: grab, unit: mg/L, limit: 0.1, first_due: 2025-07-15}
      - {event: milestone_set, at: 2025-01-06, answers: old, task: Roof the bins, due: 2025-09-01, kind: finish_construction}
      - {event: monitoring_reported, at: 2025-07-10, answers: zinc}
      - {event: monitoring_reported, at: 2025-07-14, answers: zinc, result: 0.11}
      - {event: permit_issued, at: 2025-12-01, effective: 2026-02-01, expires: 2031-01-31, covers: The yard, id: new}
      - {event: monitoring_required, at: 2025-12-01, answers: new, pollutant: Zinc, location: Outfall 1, frequency: yearly, sample_type: grab, unit: mg/L, first_due: 2027-07-15}
      - {event: monitoring_required, at: 2025-12-01, answers: new, id: lead, pollutant: Lead, location: Outfall 1, frequency: quarterly, sample_type: grab, unit: mg/L, first_due: 2026-04-15}
      - {event: monitoring_ended, at: 2026-07-14, answers: lead, why: No lead is handled}
  expect:
    clocks:
      monitor_twice_yearly: [{due: 2025-07-15, status: met}, {due: 2026-01-15, status: overdue}]
      monitor_yearly: {due: 2027-07-15, status: open}
      monitor_quarterly: {due: 2026-04-15, status: overdue}
      permit_milestone: {due: 2025-09-01, status: overdue}
      milestone: []
      permit_term: [{status: moot}, {due: 2031-01-31, status: open}]
    defects: [report_empty]
    warnings: [outside_limit]

- name: serving each decision starts its own time to ask for a hearing, once
  case:
    town: chicopee-ma
    as_of: 2026-05-06
    events:
      - {event: application_required, at: 2026-04-01, basis: development, id: demand}
      - {event: letter_served, at: 2026-04-08, method: hand, answers: demand}
      - {event: letter_served, at: 2026-04-14, method: hand, answers: demand}
      - {event: application_returned, at: 2026-04-27, lacking: A map, id: return}
      - {event: letter_served, at: 2026-04-27, method: hand, answers: return}
      - {event: waiver_denied, at: 2026-05-04, why: It is needed, id: refusal}
      - {event: letter_served, at: 2026-05-04, method: hand, answers: refusal}
      - {event: assurance_required, at: 2026-05-05, failures: A spill, id: assurance}
      - {event: letter_served, at: 2026-05-05, method: hand, answers: assurance}
      - {event: decision_hearing_requested, at: 2026-05-06, answers: assurance}
  expect:
    clocks:
      contest_demand: {due: 2026-04-15, status: lapsed}
      contest_return: {due: 2026-05-06, status: open}
      contest_refusal: {due: 2026-05-13, status: open}
      contest_assurance: {due: 2026-05-14, status: met}
      start_hearing: {due: 2026-06-05, status: open}
    defects: []
    warnings: []

- name: a permit that the board modifies is to be written again
  case:
    town: chicopee-ma
    as_of: 2026-06-03
    events:
      - {event: site_inspected, at: 2026-04-30, kind: initial, result: passed, inspector: Ida, qualified: Training}
      - {event: plan_approved, at: 2026-05-04, plan: The plan, id: plan}
      - {event: letter_served, at: 2026-05-04, method: hand, answers: plan}
      - {event: permit_issued, at: 2026-05-05, expires: 2031-05-04, id: permit}
      - {event: letter_served, at: 2026-05-05, method: hand, answers: permit}
      - {event: decision_hearing_requested, at: 2026-05-14, answers: permit}
      - {event: hearing_started, at: 2026-06-01}
      - {event: hearing_concluded, at: 2026-06-01}
      - {event: hearing_decided, at: 2026-06-02, outcome: modified, present: 4, in_favor: 4}
  expect:
    clocks:
      contest_approval: {due: 2026-05-13, status: lapsed}
      contest_permit: {due: 2026-05-14, status: met}
    defects: []
    warnings: [decision_to_redo]

- name: reports can be weekly, and an average needs its period
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: permit_issued, at: 2026-05-05, expires: 2031-05-04}
      - {event: monitoring_required, at: 2026-05-05, pollutant: Zinc, location: Outfall 1, frequency: weekly, sample_type: grab, unit: mg/L, average: 0.1, first_due: 2026-06-05}
      - {event: monitoring_required, at: 2026-05-05, pollutant: Lead, location: Outfall 1, frequency: every_two_weeks, sample_type: grab, unit: mg/L, first_due: 2026-06-05}
  expect:
    clocks:
      monitor_weekly: [{due: 2026-06-05, status: overdue}, {due: 2026-06-12, status: open}]
      monitor_every_two_weeks: [{due: 2026-06-05, status: overdue}, {due: 2026-06-19, status: open}]
    warnings: [average_half_set]
