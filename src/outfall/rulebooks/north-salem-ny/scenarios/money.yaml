- name: a review fee is due with the plan, 21 days after receipt of the notice
  case:
    town: north-salem-ny
    as_of: 2026-06-01
    events:
      - {event: notice_served, at: 2026-05-04, method: certified_mail}
      - {event: notice_received, at: 2026-05-06}
      - {event: review_fee_charged, at: 2026-05-07, amount: 250, basis: Fee schedule}
      - {event: review_fee_paid, at: 2026-05-20, amount: 200}
  expect:
    clocks:
      pay_review_fee: {due: 2026-05-27, status: overdue}

- name: the costs of an emergency are billed, and a waiver of the rest ends the bill
  case:
    town: north-salem-ny
    as_of: 2026-06-20
    events:
      - {event: cost_recorded, at: 2026-05-05, item: Vacuum truck, amount: 800, category: emergency}
      - {event: costs_billed, at: 2026-05-06, amount: 800, pay_by: 2026-06-08}
      - {event: bill_paid, at: 2026-05-20, amount: 500}
      - {event: bill_waived, at: 2026-06-02, amount: 300, grounds: Settlement, authority: Town Board}
  expect:
    clocks:
      pay_bill: {status: moot}
    costs: null

- name: an abatement that is paid after the date set is late, and bears no interest
  case:
    town: north-salem-ny
    as_of: 2026-12-01
    events:
      - {event: abatement_completed, at: 2026-05-04, amount: 900}
      - {event: abatement_billed, at: 2026-05-06, pay_by: 2026-06-05}
      - {event: payment_received, at: 2026-11-02, amount: 900}
  expect:
    clocks:
      pay_abatement: {status: late}
    costs: {principal: "0.00", interest: "0.00"}
