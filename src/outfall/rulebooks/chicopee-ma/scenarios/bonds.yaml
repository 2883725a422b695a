# Performance bonds. Worked from the ordinance and the calendar.

- name: a bond is posted late, short and unapproved
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {event: performance_bond_required, at: 2026-05-01, amount: 120000}
      - {event: work_started, at: 2026-05-04}
      - &bond {event: performance_bond_posted, at: 2026-05-11, security: surety, amount: 100000, expires: 2026-12-31, phased: true, subdivision: false}
  expect:
    clocks:
      post_performance_bond: {due: 2026-05-04, status: late}
      approve_bond_form: {status: open}
      keep_bond_in_force: {due: 2026-12-31, status: open}
      warn_of_bond_expiry: {due: 2026-11-01, status: open}
    warnings: [work_before_bond, bond_too_small]

- name: an extension moves the expiry and its warning
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_approved, at: 2026-05-12}
      - {event: performance_bond_extended, at: 2026-09-01, expires: 2027-06-30}
  expect:
    clocks:
      approve_bond_form: {status: met}
      keep_bond_in_force: {due: 2027-06-30, status: open}
      warn_of_bond_expiry: [{status: moot}, {due: 2027-05-01, status: open}]

- name: releases and draws may leave a cent
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_reduced, at: 2026-06-01, amount: 60000, phase: One, complies: true}
      - {event: performance_bond_drawn, at: 2026-07-01, amount: 30000, purpose: Seeding, pays: work}
      - {event: performance_bond_reduced, at: 2026-08-01, amount: 9999.99, phase: One, complies: true}
  expect:
    defects: []

- name: but may not overdraw it
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_reduced, at: 2026-06-01, amount: 60000, phase: One, complies: true}
      - {event: performance_bond_drawn, at: 2026-07-01, amount: 40000.01, purpose: Seeding, pays: work}
  expect:
    defects: [bond_overdrawn]

- name: a partial release of all that is left is a full one
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, subdivision: true}
      - {event: performance_bond_reduced, at: 2026-06-01, amount: 60000, phase: One, complies: true}
      - {event: performance_bond_reduced, at: 2026-07-01, amount: 40000, phase: One, complies: true}
  expect:
    defects: [bond_released_early, bond_released_before_streets]
    clocks: {keep_bond_in_force: {status: open}}

- name: nothing is released for an unfinished phase
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_reduced, at: 2026-06-01, amount: 100, phase: One, complies: false}
  expect:
    defects: [bond_phase_incomplete]

- name: nor for a project with no phases
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, phased: false}
      - {event: performance_bond_reduced, at: 2026-06-01, amount: 100, phase: One, complies: true}
  expect:
    defects: [bond_phase_incomplete]

- name: a subdivision waits for its streets
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, subdivision: true}
      - {event: completion_approved, at: 2026-08-03}
      - {event: performance_bond_released, at: 2026-08-04}
  expect:
    defects: [bond_released_before_streets]
    warnings: [completion_uninspected]

- name: and is then released
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, subdivision: true}
      - {event: completion_approved, at: 2026-08-03}
      - {event: street_accepted, at: 2026-08-04}
      - {event: performance_bond_released, at: 2026-08-04}
  expect:
    defects: []
    clocks: {keep_bond_in_force: {status: moot}, warn_of_bond_expiry: {status: moot}}

- name: a bond that is used up is no longer held
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_drawn, at: 2026-06-01, amount: 100000, purpose: Seeding, pays: work}
      - {event: performance_bond_extended, at: 2026-07-01, expires: 2027-06-30}
  expect:
    defects: [bond_not_held]
    clocks: {keep_bond_in_force: {status: moot}}

- name: a bond is not replaced by nothing
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - *bond
      - {event: performance_bond_replaced, at: 2026-06-01}
  expect:
    defects: [bond_not_replaced]

- name: a smaller replacement ends only the old bond
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, id: old}
      - {<<: *bond, at: 2026-06-01, amount: 90000, expires: 2027-12-31}
      - {event: performance_bond_replaced, at: 2026-06-01, answers: old}
  expect:
    defects: []
    warnings: [replacement_too_small]
    clocks: {keep_bond_in_force: [{status: moot}, {due: 2027-12-31, status: open}]}

- name: a draw after the expiry
  case:
    town: chicopee-ma
    as_of: 2026-10-01
    events:
      - {<<: *bond, expires: 2026-06-30}
      - {event: performance_bond_drawn, at: 2026-07-01, amount: 500, purpose: Seeding, pays: work}
  expect:
    warnings: [bond_drawn_expired]
    clocks: {keep_bond_in_force: {status: overdue}}

- name: a draw that pays a bill waits to be credited to it, and one that does not say draws a warning
  case:
    town: chicopee-ma
    as_of: 2026-08-01
    events:
      - *bond
      - {event: costs_billed, at: 2026-06-01, amount: 900, pay_by: 2026-06-30}
      - {event: performance_bond_drawn, at: 2026-07-01, amount: 500, purpose: Seeding, pays: bill}
      - {event: bill_paid, at: 2026-07-01, amount: 500, tender: bond}
      - {event: performance_bond_drawn, at: 2026-07-08, amount: 400, purpose: Mulch, pays: bill}
      - {event: performance_bond_drawn, at: 2026-07-09, amount: 100, purpose: Fence}
  expect:
    warnings: [bond_draw_unposted]
    clocks: {credit_bond_draw: [{status: met}, {status: open}]}
