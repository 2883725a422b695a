- name: a fine of $500 that is a day late bears 1.5%, and bars the civil penalty
  case:
    as_of: 2026-04-02
    prior_offenses: [2025-08-01, 2025-09-01]
    events:
      - {event: violation_found, at: 2026-03-02, fault: negligent}
      - {event: citation_issued, at: 2026-03-02, amount: 500}
  expect:
    penalties:
      citation: {min: 250, max: 500}
      civil: {max: 0}
    fines: {imposed: 500, late_fees: 7.50, discount: 0, owed: 507.50}
- name: a willful violation has no maximum
  case: {as_of: 2026-03-03, events: [{event: violation_found, at: 2026-03-02, fault: willful}]}
  expect:
    penalties:
      civil: {offenses: 2, min: 2000, max: none}
