- name: plans that lack a timeline are on time, and must be revised by the date that the town sets
  case:
    town: north-salem-ny
    as_of: 2026-04-13
    events:
      - {event: notice_issued, at: 2026-03-02}
      - {event: notice_served, at: 2026-03-02, method: certified_mail}
      - {event: notice_received, at: 2026-03-04}
      - {event: correction_plan_received, at: 2026-03-25, timeline: false}
      - {event: plan_reviewed, at: 2026-03-27, reviewers: The operator, concerns_remain: true}
      - {event: revision_requested, at: 2026-03-27, concerns: Add a timeline., date: 2026-04-10}
  expect:
    clocks:
      submit_correction_plan: {due: 2026-03-25, status: met}
      revise_plan: {due: 2026-04-10, status: overdue}
    warnings: [plan_incomplete]
- name: a remedy authorized over open concerns, with no site visit
  case:
    town: north-salem-ny
    as_of: 2026-04-02
    events:
      - {event: correction_plan_received, at: 2026-03-25}
      - {event: plan_reviewed, at: 2026-03-27, reviewers: The operator, concerns_remain: true}
      - {event: revision_requested, at: 2026-03-27, concerns: Size the tank.}
      - {event: remedy_authorized, at: 2026-04-01, until: 2026-06-30}
  expect:
    clocks:
      revise_plan: {due: None, status: moot}
    warnings: [remedy_unreviewed, concerns_open]
- name: a full cycle, with a date along the way
  case:
    town: north-salem-ny
    as_of: 2026-05-04
    events:
      - {event: correction_plan_received, at: 2026-03-25, timeline: false}
      - {event: plan_reviewed, at: 2026-03-27, reviewers: The operator, concerns_remain: true}
      - {event: site_evaluated, at: 2026-03-30, reviewers: The operator}
      - {event: revision_requested, at: 2026-03-30, concerns: Add a timeline., date: 2026-04-10}
      - {event: plan_revised, at: 2026-04-09, timeline: true}
      - {event: plan_reviewed, at: 2026-04-14, reviewers: The operator, concerns_remain: false}
      - {event: remedy_authorized, at: 2026-04-15, until: 2026-06-30}
      - {event: milestone_set, at: 2026-04-15, task: Cap the pipe, due: 2026-05-01, kind: other}
  expect:
    clocks:
      revise_plan: {status: met}
      milestone: {due: 2026-05-01, status: overdue}
      complete_plan: {due: 2026-06-30, status: open}
    warnings: []
- name: a bond with its three approvals, extended and released
  case:
    town: north-salem-ny
    as_of: 2027-06-01
    events:
      - {event: bond_recommended, at: 2026-04-15, engineer: E. Sample, amount: 18000}
      - {event: bond_required, at: 2026-04-16, amount: 18000, date: 2026-05-15}
      - {event: bond_cleared, at: 2026-05-05, attorney: A. Sample}
      - {event: bond_approved, at: 2026-05-12, until: 2026-12-31}
      - {event: bond_posted, at: 2026-05-14, until: 2026-12-31, amount: 18000}
      - {event: extension_approved, at: 2026-12-08, operator_recommends: true, engineer_recommends: true}
      - {event: bond_extended, at: 2026-12-09, until: 2027-12-31}
      - {event: reinspected, at: 2027-05-20, corrected: true}
      - {event: bond_released, at: 2027-05-25}
  expect:
    clocks:
      post_bond: {due: 2026-05-15, status: met}
      settle_bond: {due: 2027-12-31, status: met}
    defects: []
    warnings: []
- name: a bond with none of its approvals
  case:
    town: north-salem-ny
    as_of: 2027-01-04
    events:
      - {event: bond_posted, at: 2026-05-14, until: 2026-11-30, amount: 5000, form: cash}
      - {event: bond_extended, at: 2026-11-20, until: 2026-12-31}
  expect:
    clocks:
      settle_bond: {due: 2026-12-31, status: overdue}
    defects: []
    warnings: [bond_lacks_engineer, bond_lacks_attorney, bond_lacks_board, extension_unapproved]
- name: a bond that is too small and too short, overdrawn and released unseen
  case:
    town: north-salem-ny
    as_of: 2026-09-01
    events:
      - {event: bond_recommended, at: 2026-04-15, engineer: E. Sample, amount: 18000}
      - {event: bond_cleared, at: 2026-05-05, attorney: A. Sample}
      - {event: bond_approved, at: 2026-05-12, until: 2026-12-31}
      - {event: bond_posted, at: 2026-05-14, until: 2026-12-30, amount: 17999}
      - {event: bond_called, at: 2026-08-03, amount: 18000}
      - {event: bond_released, at: 2026-08-04}
  expect: {warnings: [bond_too_small, bond_term_differs, called_too_much, released_uninspected]}
- name: the Board cannot extend a bond without the engineer
  case:
    town: north-salem-ny
    as_of: 2026-12-10
    events:
      - {event: bond_posted, at: 2026-05-14, until: 2026-12-31}
      - {event: extension_approved, at: 2026-12-08, operator_recommends: true, engineer_recommends: false}
  expect: {defects: [extension_unrecommended]}
- name: each activity of an alternative remedy has its own date, which never moves
  case:
    town: north-salem-ny
    as_of: 2026-06-01
    events:
      - &granted
        event: alternative_remedy_granted
        at: 2026-04-01
        attorney_recommends: true
        operator_concurs: true
        unintentional: true
        minimal_damage: true
        acted_quickly: true
        cooperated: true
      - {event: activity_assigned, at: 2026-04-01, activity: cleanup, date: 2026-05-16}
      - {event: activity_assigned, at: 2026-04-01, activity: workshop, date: 2026-04-30, id: workshop}
      - {event: activity_completed, at: 2026-04-22, answers: workshop}
  expect:
    clocks:
      complete_activity: [{due: 2026-05-16, status: overdue}, {due: 2026-04-30, status: met}]
    defects: []
    warnings: []
- name: a violation that was meant gets no alternative remedy
  case:
    town: north-salem-ny
    as_of: 2026-06-01
    events:
      - {<<: *granted, unintentional: false}
      - {event: activity_assigned, at: 2026-04-01, activity: cleanup, date: 2026-05-16}
  expect:
    clocks: {complete_activity: []}
    defects: [alternative_remedy_unsupported]
- name: a fine beside an alternative remedy whose findings are not on record
  case:
    town: north-salem-ny
    as_of: 2026-06-01
    events:
      - {event: alternative_remedy_granted, at: 2026-04-01}
      - {event: convicted, at: 2026-05-05}
  expect: {warnings: [alternative_findings_missing, fined_despite_alternative]}
- name: an authorization replaces the notice's deadline, and one of its dates falls after its own
  case:
    town: north-salem-ny
    as_of: 2026-04-15
    events:
      - {event: notice_issued, at: 2026-03-02, correct_by: 2026-04-10}
      - {event: notice_served, at: 2026-03-02, method: certified_mail}
      - {event: notice_received, at: 2026-03-04}
      - {event: remedy_authorized, at: 2026-04-01, until: 2026-06-30, replaces: true}
      - {event: milestone_set, at: 2026-04-01, task: Set the tank, due: 2026-07-01, kind: other}
  expect:
    clocks:
      abate: {status: moot}
      complete_plan: {due: 2026-06-30, status: open}
    warnings: [remedy_unreviewed, milestone_after_completion]
- name: the Town Board fixes more than a year for the remedy
  case:
    town: north-salem-ny
    as_of: 2026-05-12
    events:
      - {event: bond_cleared, at: 2026-05-12, attorney: The attorney}
      - {event: bond_approved, at: 2026-05-12, until: 2027-05-13}
  expect:
    warnings: [outside_range]
- name: once the remedy is found complete, its dates along the way fall away
  case:
    town: north-salem-ny
    as_of: 2026-06-15
    events:
      - {event: remedy_authorized, at: 2026-04-01, until: 2026-06-30}
      - {event: milestone_set, at: 2026-04-01, task: Set the tank, due: 2026-06-01, kind: other}
      - {event: reinspected, at: 2026-05-20, corrected: true}
  expect:
    clocks:
      milestone: {status: moot}
