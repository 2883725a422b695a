- name: further fines have the date that staff set, and one payment in full meets both fines
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - &found {event: violation_found, at: 2026-05-04 08:00}
      - &notice {event: notice_issued, at: 2026-05-04}
      - &served {event: notice_served, at: 2026-05-04 10:00, method: hand}
      - &reinspected {event: reinspected, at: 2026-05-08 09:00, corrected: false}
      - &citation {event: citation_issued, at: 2026-05-08 10:00, amount: 100}
      - &cited {event: citation_served, at: 2026-05-08 11:00, method: hand}
      - &further {event: further_fine_imposed, at: 2026-05-12, offenses: 3, amount: 300, pay_by: 2026-05-22}
      - {event: fine_paid, at: 2026-05-15}
  expect:
    clocks:
      pay_fine: {due: 2026-05-18, status: met}
      pay_further_fine: {due: 2026-05-22, status: met}
    defects: []

- name: paying the citation's own fine leaves the further fine owed
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events: [*found, *notice, *served, *reinspected, *citation, *cited, *further, {event: fine_paid, at: 2026-05-15, amount: 100}]
  expect:
    clocks:
      pay_fine: {status: met}
      pay_further_fine: {status: overdue}

- name: an appeal stays a further fine too
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events: [*found, *notice, *served, *reinspected, *citation, *cited, *further, {event: appeal_filed, at: 2026-05-13}]
  expect:
    clocks:
      pay_further_fine: {status: stayed}

- name: the stay of a further fine ends when the appeal is withdrawn and the time to appeal is over
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events:
      [*found, *notice, *served, *reinspected, *citation, *cited, *further,
       {event: appeal_filed, at: 2026-05-13}, {event: appeal_withdrawn, at: 2026-05-22}]
  expect:
    clocks:
      pay_further_fine: {due: 2026-06-01, status: open}

- name: a fine that is waived need not be paid
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events:
      [*found, *notice, *served, *reinspected, *citation, *cited,
       {event: fine_waived, at: 2026-05-13, amount: 100, grounds: Hardship, authority: Board of Selectmen}]
  expect:
    clocks:
      pay_fine: {status: moot}

- name: three further offenses may not be fined more than $300
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events: [*found, *notice, *served, *reinspected, *citation, *cited, {<<: *further, amount: 300.01}]
  expect:
    defects: [further_fine_over_limit]
    clocks: {pay_further_fine: []}

- name: a further fine needs a citation that was served
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events: [*found, *notice, *served, *reinspected, *citation, *further]
  expect:
    defects: [further_fine_uncited]

- name: an abatement and the costs of enforcement are billed and paid apart
  case:
    town: bolton-ct
    as_of: 2026-06-20
    events:
      - {event: abatement_completed, at: 2026-05-04, amount: 900}
      - {event: cost_recorded, at: 2026-05-05, item: Laboratory, amount: 240, category: sampling}
      - {event: abatement_billed, at: 2026-05-06, pay_by: 2026-06-05}
      - {event: costs_billed, at: 2026-05-06, amount: 240, pay_by: 2026-06-08}
      - {event: bill_paid, at: 2026-05-20, amount: 240}
  expect:
    clocks:
      pay_abatement: {due: 2026-06-05, status: overdue}
      pay_bill: {due: 2026-06-08, status: met}
    costs: {principal: "900.00", interest: "0.00", lien: false}
