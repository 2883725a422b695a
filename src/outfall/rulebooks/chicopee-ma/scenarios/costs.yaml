# The cost of abatement by the city. Worked from the ordinance and the calendar.

- name: costs that were sent are not due until they are received
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-02-09}
  expect:
    clocks:
      notify_costs: {due: 2026-02-08, status: late}
      pay_costs: []
    costs: {principal: "4200.00", interest: "0.00", lien: false}
    defects: []
    warnings: [costs_in_the_mail]

- name: a lien comes at once, but no interest until 31 days have passed
  case:
    town: chicopee-ma
    as_of: 2026-03-26
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
  expect:
    clocks:
      protest_costs: {due: 2026-02-23, status: lapsed, reading: closed_days}
      pay_costs: {due: 2026-02-23, status: overdue, reading: closed_days}
    costs: {principal: "4200.00", interest: "0.00", lien: true}
    defects: []

- name: "a day later there is a day's interest: 4,200 x 14% / 365"
  case:
    town: chicopee-ma
    as_of: 2026-03-27
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
  expect:
    costs: {principal: "4200.00", interest: "1.61", lien: true}
    defects: []

- name: "under the other readings it runs after February 23, over 360 days: 4,200 x 14% x 32 / 360"
  case:
    town: chicopee-ma
    as_of: 2026-03-27
    readings: {interest_start: after_notice, interest_year: days_360}
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
  expect:
    costs: {principal: "4200.00", interest: "52.27", lien: true}
    defects: []

- name: a decision on a protest sets the amount and starts the 30 days again
  case:
    town: chicopee-ma
    as_of: 2026-04-01
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
      - {event: protest_filed, at: 2026-02-10}
      - {event: protest_decided, at: 2026-03-10, amount: 3000}
  expect:
    clocks:
      pay_costs: {due: 2026-04-09, status: open}
    costs: {principal: "3000.00", interest: "0.00", lien: false}
    defects: []

- name: so does a court's, and an excess is a credit
  case:
    town: chicopee-ma
    as_of: 2026-06-01
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
      - {event: protest_filed, at: 2026-02-10}
      - {event: protest_decided, at: 2026-03-10, amount: 3000}
      - {event: court_decided, at: 2026-05-05, amount: 2500}
      - {event: payment_received, at: 2026-05-20, amount: 3000}
  expect:
    clocks:
      pay_costs: {due: 2026-06-04, status: met}
    costs: {principal: "0.00", interest: "0.00", lien: false}
    credit: "500.00"
    defects: []

- name: a late protest stays nothing
  case:
    town: chicopee-ma
    as_of: 2026-03-02
    events:
      - {event: abatement_completed, at: 2026-01-09, amount: 4200}
      - {event: cost_notice_sent, at: 2026-01-20}
      - {event: cost_notice_received, at: 2026-01-23}
      - {event: protest_filed, at: 2026-02-24}
  expect:
    clocks:
      protest_costs: {due: 2026-02-23, status: late}
      pay_costs: {due: 2026-02-23, status: overdue}
    costs: {principal: "4200.00", interest: "0.00", lien: true}
    defects: []
