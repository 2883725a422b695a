- name: each milestone is its own clock, and is met, extended or released by itself
  case:
    town: chicopee-ma
    as_of: 2026-07-01
    events:
      - {event: order_issued, at: 2026-03-02, kind: administrative, id: order}
      - {event: milestone_set, at: 2026-03-02, answers: order, id: a, task: Submit a design, due: 2026-03-20, kind: report}
      - {event: milestone_set, at: 2026-03-02, answers: order, id: b, task: Break ground, due: 2026-04-15, kind: start_construction}
      - {event: milestone_set, at: 2026-03-02, answers: order, id: c, task: Sample the outfall, due: 2026-05-01, kind: other}
      - {event: milestone_set, at: 2026-03-02, answers: order, id: d, task: Finish the separator, due: 2026-05-29, kind: finish_construction}
      - {event: milestone_set, at: 2026-03-02, answers: order, id: e, task: Comply fully, due: 2026-06-27, kind: final_compliance}
      - {event: milestone_met, at: 2026-04-15, answers: b}
      - {event: milestone_met, at: 2026-04-22, answers: a}
      - {event: milestone_released, at: 2026-04-23, answers: c, why: The city sampled it.}
      - {event: milestone_extended, at: 2026-05-20, answers: d, until: 2026-06-19, why: Late delivery}
      - {event: milestone_extended, at: 2026-06-15, answers: d, until: 2026-07-10, why: Later still}
  expect:
    clocks:
      milestone:
        - {due: 2026-03-20, status: late, label: "Milestone: Submit a design"}
        - {due: 2026-04-15, status: met}
        - {due: 2026-05-01, status: moot}
        - {due: 2026-07-10, status: open}
        - {due: 2026-06-27, status: overdue}  # a Saturday: a date that someone set never moves
    defects: []
    warnings: []

- name: an extension after the work was done does not make it timely
  case:
    town: chicopee-ma
    as_of: 2026-04-30
    events:
      - {event: order_issued, at: 2026-03-02, kind: enforcement}
      - {event: milestone_set, at: 2026-03-02, task: Report, due: 2026-03-20, kind: report}
      - {event: milestone_met, at: 2026-03-25}
      - {event: milestone_extended, at: 2026-03-26, until: 2026-03-31, why: Afterthought}
  expect:
    clocks:
      milestone: {due: 2026-03-20, status: late}
    warnings: [milestone_not_waiting]

- name: an extension to an earlier date is questioned
  case:
    town: chicopee-ma
    as_of: 2026-03-10
    events:
      - {event: order_issued, at: 2026-03-02, kind: enforcement}
      - {event: milestone_set, at: 2026-03-02, task: Report, due: 2026-03-20, kind: report}
      - {event: milestone_extended, at: 2026-03-09, until: 2026-03-13, why: A slip}
  expect:
    warnings: [milestone_shortened]

- name: withdrawing an order takes only its own milestones
  case:
    town: chicopee-ma
    as_of: 2026-04-01
    events:
      - {event: order_issued, at: 2026-03-02, kind: enforcement, id: first}
      - {event: milestone_set, at: 2026-03-02, answers: first, task: Report, due: 2026-03-20, kind: report}
      - {event: order_issued, at: 2026-03-03, kind: administrative, id: second}
      - {event: milestone_set, at: 2026-03-03, answers: second, task: Report, due: 2026-03-23, kind: report}
      - {event: order_withdrawn, at: 2026-03-25, answers: first}
  expect:
    clocks:
      milestone: [{status: moot}, {status: overdue}]

- name: a consent order binds nobody until it is signed, and holds up no other order
  case:
    town: chicopee-ma
    as_of: 2026-04-01
    events:
      - {event: order_issued, at: 2026-03-02, kind: enforcement, id: order}
      - {event: milestone_set, at: 2026-03-02, answers: order, task: Report, due: 2026-04-20, kind: report}
      - {event: consent_order_proposed, at: 2026-03-03, id: consent}
      - {event: milestone_set, at: 2026-03-03, answers: consent, task: Reroute the drain, due: 2026-03-23, kind: final_compliance}
  expect:
    clocks:
      milestone: {due: 2026-04-20}

- name: a signed consent order starts its milestones and no time to ask for a hearing
  case:
    town: chicopee-ma
    as_of: 2026-03-24
    events:
      - {event: consent_order_proposed, at: 2026-03-03}
      - {event: milestone_set, at: 2026-03-03, task: Reroute the drain, due: 2026-03-23, kind: final_compliance}
      - {event: consent_order_signed, at: 2026-03-24, for_user: A. Sample, for_city: B. Example}
  expect:
    clocks:
      milestone: {due: 2026-03-23, status: overdue}
      request_hearing: []
    warnings: [consent_dates_passed]

- name: closing one order ends its open milestones and leaves those of another
  case:
    town: chicopee-ma
    as_of: 2026-04-01
    events:
      - {event: order_issued, at: 2026-03-02, kind: enforcement, id: order}
      - {event: milestone_set, at: 2026-03-02, answers: order, task: Report, due: 2026-04-20, kind: report}
      - {event: consent_order_proposed, at: 2026-03-03, id: consent}
      - {event: milestone_set, at: 2026-03-03, answers: consent, task: Reroute the drain, due: 2026-05-01, kind: final_compliance}
      - {event: consent_order_signed, at: 2026-03-05, for_user: A. Sample, for_city: B. Example}
      - {event: order_satisfied, at: 2026-03-06, answers: order}
  expect:
    clocks:
      milestone: [{status: moot}, {due: 2026-05-01, status: open}]
    warnings: [milestones_left_open]

- name: with every milestone met, the order can be closed
  case:
    town: chicopee-ma
    as_of: 2026-04-01
    events:
      - {event: consent_order_proposed, at: 2026-03-03}
      - {event: milestone_set, at: 2026-03-03, task: Reroute the drain, due: 2026-05-01, kind: final_compliance}
      - {event: consent_order_signed, at: 2026-03-05, for_user: A. Sample, for_city: B. Example}
      - {event: milestone_met, at: 2026-03-30}
  expect:
    next: [order_satisfied]
