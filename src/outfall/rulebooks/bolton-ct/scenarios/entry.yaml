- name: consent covers an entry on its last day
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true, visit_on: 2026-05-13, until: 2026-05-13}
      - {event: entry_made, at: 2026-05-13 16:00, rules_kept: true}
  expect:
    clocks: {answer_entry_request: {due: 2026-05-11, status: met}, make_visit: {due: 2026-05-13, status: met}}
    defects: []
    warnings: []

- name: consent that was withdrawn covers nothing
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true}
      - {event: entry_refused, at: 2026-05-07, refusal: withdrawn, account: The gate stayed shut}
      - {event: entry_made, at: 2026-05-13, rules_kept: true}
  expect:
    defects: [entry_unauthorized]
    next: [warrant_requested]

- name: consent that has run out covers nothing
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true, until: 2026-05-12}
      - {event: entry_made, at: 2026-05-13, rules_kept: true}
  expect:
    defects: [entry_unauthorized]

- name: consent given afterwards covers nothing
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: entry_made, at: 2026-05-05, rules_kept: true}
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true}
  expect:
    defects: [entry_unauthorized]

- name: a refusal, a warrant, and an entry under it
  case:
    town: bolton-ct
    as_of: 2026-05-22
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_refused, at: 2026-05-07, refusal: refused, account: The gate stayed shut}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
      - {event: warrant_granted, at: 2026-05-14, court: A court, until: 2026-05-21}
      - {event: entry_made, at: 2026-05-21, rules_kept: true}
  expect:
    clocks: {await_warrant: {status: met}, use_warrant: {due: 2026-05-21, status: met}}
    defects: []
    warnings: []

- name: a warrant that has run out covers nothing
  case:
    town: bolton-ct
    as_of: 2026-05-22
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_refused, at: 2026-05-07, refusal: refused, account: The gate stayed shut}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
      - {event: warrant_granted, at: 2026-05-14, court: A court, until: 2026-05-21}
      - {event: entry_made, at: 2026-05-22, rules_kept: true}
  expect:
    clocks: {use_warrant: {status: overdue}}
    defects: [entry_unauthorized]

- name: a warrant needs a refusal first
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
  expect:
    clocks: {await_warrant: []}
    defects: [warrant_without_refusal]

- name: delay is not plainly a refusal
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events:
      - {event: entry_requested, at: 2026-05-04, purpose: Dye test, answer_by: 2026-05-11}
      - {event: entry_refused, at: 2026-05-07, refusal: delayed, account: The gate stayed shut}
      - {event: warrant_requested, at: 2026-05-12, ground: probable_cause}
  expect:
    defects: []
    warnings: [warrant_on_delay]

- name: the site's safety rules must be followed
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events:
      - {event: entry_consented, at: 2026-05-06, given_by: The owner, in_writing: true}
      - {event: entry_made, at: 2026-05-12, safety_rules: Hard hats, rules_kept: false}
  expect:
    warnings: [safety_rules_not_kept]

- name: an obstruction is cleared promptly, or by a date that staff set
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events:
      - {event: clearing_requested, at: 2026-05-04, obstruction: Pallets on the manhole, done_by: 2026-05-06}
      - {event: access_cleared, at: 2026-05-07}
      - {event: clearing_requested, at: 2026-05-11, obstruction: A parked trailer}
  expect:
    clocks: {clear_access: [{due: 2026-05-06, status: late}, {due: None, status: open}]}

- name: a nuisance is abated as directed
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: nuisance_found, at: 2026-05-04, condition: Leaking drums}
      - {event: nuisance_notice_issued, at: 2026-05-04, work: Remove the drums, done_by: 2026-05-15}
      - {event: nuisance_checked, at: 2026-05-15, abated: true}
  expect:
    clocks: {abate_nuisance: {due: 2026-05-15, status: met}}
