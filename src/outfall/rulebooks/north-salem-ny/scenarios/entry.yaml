- name: consent covers an entry on its last day
  case:
    town: north-salem-ny
    as_of: 2026-05-20
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true, visit_on: 2026-05-13, until: 2026-05-13}
      - {event: entry_made, at: 2026-05-13 16:00}
  expect:
    clocks: {answer_entry_request: {due: 2026-05-11, status: met}, make_visit: {due: 2026-05-13, status: met}}
    defects: []
    warnings: []

- name: consent that was withdrawn covers nothing
  case:
    town: north-salem-ny
    as_of: 2026-05-20
    events:
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true}
      - {event: entry_refused, at: 2026-05-07, refusal: withdrawn, account: The gate stayed shut}
      - {event: entry_made, at: 2026-05-13}
  expect:
    defects: [entry_unauthorized]
    next: [warrant_requested]

- name: a refusal, a warrant, and an entry under it
  case:
    town: north-salem-ny
    as_of: 2026-05-22
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_refused, at: 2026-05-07, refusal: refused, account: The gate stayed shut}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
      - {event: warrant_granted, at: 2026-05-14, court: A court, until: 2026-05-21}
      - {event: entry_made, at: 2026-05-21}
  expect:
    clocks: {await_warrant: {status: met}, use_warrant: {due: 2026-05-21, status: met}}
    defects: []
    warnings: []

- name: a warrant that has run out covers nothing
  case:
    town: north-salem-ny
    as_of: 2026-05-22
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_refused, at: 2026-05-07, refusal: refused, account: The gate stayed shut}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
      - {event: warrant_granted, at: 2026-05-14, court: A court, until: 2026-05-21}
      - {event: entry_made, at: 2026-05-22}
  expect:
    clocks: {use_warrant: {status: overdue}}
    defects: [entry_unauthorized]

- name: a warrant needs a refusal first
  case:
    town: north-salem-ny
    as_of: 2026-05-13
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
  expect:
    clocks: {await_warrant: []}
    defects: [warrant_without_refusal]

- name: a nuisance is abated as directed
  case:
    town: north-salem-ny
    as_of: 2026-05-20
    events:
      - {event: nuisance_found, at: 2026-05-04, condition: Leaking drums}
      - {event: nuisance_notice_issued, at: 2026-05-04, work: Remove the drums, done_by: 2026-05-15}
      - {event: nuisance_checked, at: 2026-05-15, abated: true}
  expect:
    clocks: {abate_nuisance: {due: 2026-05-15, status: met}}

- name: summary abatement of a nuisance draws no warning about permission
  case:
    town: north-salem-ny
    as_of: 2026-06-16
    events:
      - {event: nuisance_found, at: 2026-05-04, condition: Leaking drums}
      - {event: summary_abatement_ordered, at: 2026-05-04, work: Remove the drums, urgency: Rain is coming}
      - {event: abatement_completed, at: 2026-06-15, amount: 900}
  expect:
    warnings: []

- name: the town abates with the owner's permission
  case:
    town: north-salem-ny
    as_of: 2026-06-16
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: permission_requested, at: 2026-05-26, work: Cap the pipe, answer_by: 2026-06-05}
      - {event: permission_given, at: 2026-06-01, given_by: The owner}
      - {event: abatement_completed, at: 2026-06-15, amount: 900}
  expect:
    clocks: {answer_permission_request: {due: 2026-06-05, status: met}}
    warnings: []

- name: permission that was taken back is none
  case:
    town: north-salem-ny
    as_of: 2026-06-16
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: permission_requested, at: 2026-05-26, work: Cap the pipe, answer_by: 2026-06-05}
      - {event: permission_given, at: 2026-06-01, given_by: The owner}
      - {event: permission_refused, at: 2026-06-02, account: Keep off my land}
      - {event: abatement_completed, at: 2026-06-15, amount: 900}
  expect:
    defects: []
    warnings: [abated_without_permission]
    costs: {principal: "900.00"}

- name: a warrant to enter does not allow the work
  case:
    town: north-salem-ny
    as_of: 2026-06-16
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: permission_requested, at: 2026-05-26, work: Cap the pipe, answer_by: 2026-06-05}
      - {event: permission_refused, at: 2026-06-02, account: Keep off my land}
      - {event: warrant_requested, at: 2026-06-03, ground: abatement}
      - {event: warrant_granted, at: 2026-06-04, court: A court}
      - {event: entry_made, at: 2026-06-05}
      - {event: abatement_completed, at: 2026-06-15, amount: 900}
  expect:
    defects: []
    warnings: [abated_without_permission]

- name: a court order does
  case:
    town: north-salem-ny
    as_of: 2026-06-16
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: permission_requested, at: 2026-05-26, work: Cap the pipe, answer_by: 2026-06-05}
      - {event: permission_refused, at: 2026-06-02, account: Keep off my land}
      - {event: warrant_requested, at: 2026-06-03, ground: abatement}
      - {event: warrant_granted, at: 2026-06-04, court: A court}
      - {event: entry_made, at: 2026-06-05}
      - {event: abatement_order_requested, at: 2026-06-08, determination: Sewage in the pipe, work: Cap the pipe}
      - {event: abatement_order_decided, at: 2026-06-12, outcome: granted}
      - {event: abatement_completed, at: 2026-06-15, amount: 900}
  expect:
    clocks: {await_abatement_order: {status: met}}
    warnings: []

- name: permission asked on the last day to correct is early, however long ago
  case:
    town: north-salem-ny
    as_of: 2026-08-01
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: permission_requested, at: 2026-05-22, work: Cap the pipe, answer_by: 2026-06-05}
  expect:
    warnings: [permission_asked_early]

- name: after an appeal the five business days skip Memorial Day, so May 27 is early
  case:
    town: north-salem-ny
    as_of: 2026-05-29
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: appeal_filed, at: 2026-05-08}
      - {event: hearing_held, at: 2026-05-19}
      - {event: appeal_decided, at: 2026-05-19, outcome: affirmed}
      - {event: permission_requested, at: 2026-05-27, work: Cap the pipe, answer_by: 2026-06-05}
  expect:
    warnings: [permission_asked_early]

- name: and May 28 is not
  case:
    town: north-salem-ny
    as_of: 2026-05-29
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: appeal_filed, at: 2026-05-08}
      - {event: hearing_held, at: 2026-05-19}
      - {event: appeal_decided, at: 2026-05-19, outcome: affirmed}
      - {event: permission_requested, at: 2026-05-28, work: Cap the pipe, answer_by: 2026-06-05}
  expect:
    warnings: []

- name: the day after the notice's deadline, the town must ask the owner's permission
  case: &uncorrected
    town: north-salem-ny
    as_of: 2026-05-23
    events:
      - &issued {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-22}
      - &served {event: notice_served, at: 2026-05-04, method: certified_mail}
      - &received {event: notice_received, at: 2026-05-06}
  expect:
    warnings: [permission_not_asked]

- name: on the notice's last day it need not
  case: {<<: *uncorrected, as_of: 2026-05-22}
  expect:
    warnings: []

- name: nor while an authorized remedy has time to run
  case: {<<: *uncorrected, events: [*issued, *served, *received, {event: remedy_authorized, at: 2026-05-20, until: 2026-06-30}]}
  expect:
    warnings: [remedy_unreviewed]

- name: nor until five business days after the Town Board upholds the notice
  case: &upheld
    town: north-salem-ny
    as_of: 2026-06-08
    events: [*issued, *served, *received, {event: appeal_filed, at: 2026-05-11}, {event: appeal_decided, at: 2026-06-01, outcome: affirmed}]
  expect:
    warnings: []

- name: on the sixth it must
  case: {<<: *upheld, as_of: 2026-06-09}
  expect:
    warnings: [permission_not_asked]

- name: a withdrawn appeal no longer holds the town back
  case:
    town: north-salem-ny
    as_of: 2026-05-26
    events:
      - *issued
      - *served
      - *received
      - {event: appeal_filed, at: 2026-05-11}
      - {event: appeal_withdrawn, at: 2026-05-18}
      - {event: permission_requested, at: 2026-05-26, work: Cap the pipe, answer_by: 2026-06-05}
  expect:
    warnings: []

- name: a cleanup billed as a nuisance, with no nuisance on record
  case:
    town: north-salem-ny
    as_of: 2026-05-06
    events:
      - {event: cost_recorded, at: 2026-05-04, item: Absorbents, amount: 420, category: nuisance}
      - {event: costs_billed, at: 2026-05-06, amount: 420, pay_by: 2026-06-05}
  expect:
    warnings: [cost_without_ground]
