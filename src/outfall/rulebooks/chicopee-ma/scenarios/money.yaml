# Delivered on January 6, 2025: due February 5, and interest for each day after March 8.
# 30 days on $3,650 are 3,650 x 0.14 x 30 / 365 = $42.00.
- name: administrative costs join the lien and bear interest, and other costs do neither
  case:
    town: chicopee-ma
    as_of: 2025-04-07
    events:
      - &work {event: abatement_completed, at: 2025-01-02, amount: 3500}
      - &administration {event: cost_recorded, at: 2025-01-03, item: Staff time, amount: 150, category: administrative}
      - {event: cost_recorded, at: 2025-01-03, item: Laboratory, amount: 400, category: sampling}
      - &notice {event: cost_notice_sent, at: 2025-01-06, total: 3650}
      - &by_hand {event: cost_notice_served, at: 2025-01-06, method: hand}
      - {event: costs_billed, at: 2025-01-06, amount: 400, pay_by: 2025-02-14}
      - &lien {event: lien_certified, at: 2025-02-06, amount: 3650}
  expect:
    clocks:
      protest_costs: {due: 2025-02-05, status: lapsed}
      pay_costs: {due: 2025-02-05, status: overdue}
      pay_bill: {due: 2025-02-14, status: overdue}
      release_lien: []
    costs: {principal: "3650.00", interest: "42.00", lien: true}
    defects: []

- name: a cost that the notice did not state is not owed
  case:
    town: chicopee-ma
    as_of: 2025-01-20
    events: [*work, *administration, {<<: *notice, total: 3500}, *by_hand, {<<: *administration, at: 2025-01-10}]
  expect:
    costs: {principal: "3500.00"}

- name: on the last day to pay there is no lien to certify
  case:
    town: chicopee-ma
    as_of: 2025-02-10
    events: [*work, *administration, *notice, *by_hand, {<<: *lien, at: 2025-02-05}]
  expect:
    defects: [lien_premature]

- name: a payoff calls for the release of the lien
  case:
    town: chicopee-ma
    as_of: 2025-04-08
    events: [*work, *administration, *notice, *by_hand, *lien, {event: payment_received, at: 2025-04-07, amount: 3692}]
  expect:
    clocks:
      release_lien: {due: null, status: open}
    costs: {principal: "0.00", interest: "0.00", lien: false}
    next: [lien_released]

- name: paying the costs without their interest does not free the property
  case:
    town: chicopee-ma
    as_of: 2025-04-07
    events:
      [*work, *administration, *notice, *by_hand, *lien,
       {event: payment_received, at: 2025-04-07, amount: 3650}, {event: lien_released, at: 2025-04-07}]
  expect:
    defects: [release_premature]
    costs: {principal: "42.00", lien: true}

- name: a notice of costs that comes back starts nothing
  case:
    town: chicopee-ma
    as_of: 2025-03-03
    events: [*work, *notice, {<<: *by_hand, method: certified_mail}, {event: cost_notice_returned, at: 2025-01-24, reason: unclaimed}]
  expect:
    clocks: {pay_costs: []}
    warnings: [cost_notice_came_back]
    next: [cost_notice_served]

- name: a decision on a protest may not raise the costs
  case:
    town: chicopee-ma
    as_of: 2025-02-03
    events:
      [*work, *administration, *notice, *by_hand,
       {event: protest_filed, at: 2025-01-21}, {event: protest_decided, at: 2025-02-03, amount: 3700}]
  expect:
    warnings: [costs_raised]

- name: a civil penalty is owed apart from a ticket
  case:
    town: chicopee-ma
    as_of: 2025-04-07
    events:
      - {event: violation_found, at: 2025-01-06}
      - {event: ticket_issued, at: 2025-01-07, offense_date: 2025-01-06, amount: 100, id: ticket}
      - {event: civil_penalty_imposed, at: 2025-03-03, offenses: 5, amount: 2500, pay_by: 2025-04-02, id: penalty}
      - {event: fine_paid, at: 2025-03-10, amount: 2500, answers: penalty}
  expect:
    clocks:
      pay_penalty: {due: 2025-04-02, status: met}
      answer_ticket: {status: overdue}
    warnings: [penalty_and_ticket]
