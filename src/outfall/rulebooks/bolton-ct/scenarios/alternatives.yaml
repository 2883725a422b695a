- name: a compensatory action takes the place of a citation until it is revoked
  case:
    town: bolton-ct
    as_of: 2026-03-16
    events: &imposed
      - {event: notice_issued, at: 2026-03-02}
      - {event: notice_served, at: 2026-03-02 14:00, method: hand}
      - {event: reinspected, at: 2026-03-06 09:00, corrected: false}
      - {event: compensatory_action_imposed, at: 2026-03-09}
      - {event: activity_assigned, at: 2026-03-09, activity: stenciling, date: 2026-04-18}
      - {event: citation_issued, at: 2026-03-10}
      - {event: alternative_revoked, at: 2026-04-20, reason: No drain was stenciled.}
  expect:
    clocks:
      complete_activity: {due: 2026-04-18, status: open}
    warnings: [cited_despite_alternative]
- name: revoking a compensatory action ends its activities
  case: {town: bolton-ct, as_of: 2026-04-21, events: *imposed}
  expect:
    clocks:
      complete_activity: {status: moot}
    warnings: []
