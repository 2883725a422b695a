- name: consent covers an entry on its last day
  case:
    town: chicopee-ma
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
    town: chicopee-ma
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
    town: chicopee-ma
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

- name: the chapter does not tie a warrant to a refusal
  case:
    town: chicopee-ma
    as_of: 2026-05-13
    events:
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
  expect:
    clocks: {await_warrant: {status: open}}
    defects: []

- name: entry on another ground stands, with a warning
  case:
    town: chicopee-ma
    as_of: 2026-05-13
    events:
      - {event: entry_made, at: 2026-05-12, other_ground: Fuel was running into the drain}
  expect:
    defects: []
    warnings: [entry_on_other_ground]

- name: a nuisance is abated as directed
  case:
    town: chicopee-ma
    as_of: 2026-05-20
    events:
      - {event: order_issued, at: 2026-05-04, kind: enforcement}
      - {event: nuisance_found, at: 2026-05-04, condition: Leaking drums}
      - {event: nuisance_notice_issued, at: 2026-05-04, work: Remove the drums, done_by: 2026-05-15}
      - {event: nuisance_checked, at: 2026-05-15, abated: true}
  expect:
    clocks: {abate_nuisance: {due: 2026-05-15, status: met}}

- name: withdrawing the determination ends the direction
  case:
    town: chicopee-ma
    as_of: 2026-05-20
    events:
      - {event: order_issued, at: 2026-05-04, kind: enforcement}
      - {event: nuisance_found, at: 2026-05-04, condition: Leaking drums}
      - {event: nuisance_notice_issued, at: 2026-05-04, work: Remove the drums, done_by: 2026-05-15}
      - {event: nuisance_withdrawn, at: 2026-05-18}
  expect:
    clocks: {abate_nuisance: {status: moot}}
