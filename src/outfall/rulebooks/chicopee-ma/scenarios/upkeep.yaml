# After construction (231-6). Worked from the ordinance and the calendar.

- name: returned as-built plans leave the three months running
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: construction_completed, at: 2026-03-02}
      - {event: as_built_received, at: 2026-05-01, certifier: P. Plumb, profession: surveyor, shows_all: false}
      - {event: as_built_returned, at: 2026-05-05, lacking: The pipes.}
  expect:
    clocks: {submit_as_built: {due: 2026-06-02, status: overdue}, review_as_built: {status: met}}
    defects: []
- name: plans from someone unqualified do not count
  case:
    town: chicopee-ma
    as_of: 2026-05-10
    events:
      - {event: construction_completed, at: 2026-03-02}
      - {event: as_built_received, at: 2026-05-01, certifier: A builder, profession: other, shows_all: false}
  expect:
    clocks: {submit_as_built: {status: open}}
    defects: [as_built_uncertified]
- name: two documents of three are not the recording
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - &permit {event: document_recorded, at: 2026-04-01, document: permit, book: "1", page: "2"}
      - &plans {event: as_built_received, at: 2026-05-01, certifier: P. Plumb, profession: engineer}
      - &accepted {event: as_built_accepted, at: 2026-05-05}
      - &second {event: document_recorded, at: 2026-05-06, document: as_built, book: "1", page: "3"}
  expect:
    clocks: {record_documents: {status: open}}
- name: all three are, in any order
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*permit, *plans, *accepted, *second, {event: document_recorded, at: 2026-05-07, document: maintenance_plan, book: "1", page: "9"}]
  expect:
    clocks: {record_documents: {status: met}}
- name: certification recurs after the permit has expired
  case:
    town: chicopee-ma
    as_of: 2028-06-02
    events:
      - {event: permit_issued, at: 2026-01-05, expires: 2027-01-04}
      - &yearly {event: certification_required, at: 2026-05-01, first_due: 2027-06-01}
      - &signed {event: certification_received, at: 2027-05-20, signer: O. Owner, capacity: named}
      - {event: certification_received, at: 2027-05-25, signer: O. Owner, capacity: named, extra: true}
  expect:
    clocks:
      certify_maintenance: [{due: 2027-06-01, status: met}, {due: 2028-06-01, status: overdue}, {due: 2029-06-01, status: open}]
- name: a returned certification does not count, and the next is late
  case:
    town: chicopee-ma
    as_of: 2027-07-01
    events:
      - *yearly
      - *signed
      - {event: certification_returned, at: 2027-05-24, lacking: The dates.}
      - {event: certification_received, at: 2027-06-15, signer: A. Agent, capacity: agent}
  expect:
    clocks:
      certify_maintenance: [{due: 2027-06-01, status: late}, {due: 2028-06-01, status: open}]
      review_certification: [{status: met}, {status: open}]
- name: nor does one signed by someone else, and ending the duty leaves it overdue
  case:
    town: chicopee-ma
    as_of: 2028-07-01
    events:
      - *yearly
      - {event: certification_received, at: 2027-05-20, signer: A tenant, capacity: other}
      - {event: certification_ended, at: 2027-09-01, why: The city owns it.}
  expect:
    clocks: {certify_maintenance: {due: 2027-06-01, status: overdue}}
    defects: [certification_missigned]
- name: a fund a dollar short does not meet the requirement
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - &fund {event: upkeep_fund_required, at: 2026-05-01, amount: 5000, years: 10, done_by: 2026-06-01}
      - {event: upkeep_fund_established, at: 2026-05-20, form: bond, amount: 4999, until: 2036-05-20}
  expect:
    clocks: {establish_upkeep_fund: {due: 2026-06-01, status: overdue}}
    defects: [upkeep_fund_short]
- name: the city draws on a fund only with a finding
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - *fund
      - {event: upkeep_fund_established, at: 2026-05-20, form: bond, amount: 5000, until: 2036-05-20}
      - {event: upkeep_fund_drawn, at: 2026-06-05, amount: 100, drawn_by: city, work: Mowing}
  expect:
    clocks: {establish_upkeep_fund: {status: met}, upkeep_fund_term: {due: 2036-05-20, status: open}}
    defects: [upkeep_fund_without_finding]
- name: part of the payment for ownership, a contract, and short records
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - {event: ownership_payment_required, at: 2026-05-01, amount: 9000, practices: The basin, done_by: 2026-06-01}
      - {event: upkeep_contract_required, at: 2026-05-01}
      - {event: upkeep_records_requested, at: 2026-05-01, done_by: 2026-05-15}
      - {event: ownership_payment_received, at: 2026-05-20, amount: 4000, in_full: false}
      - {event: upkeep_contract_signed, at: 2026-05-20, work: Mowing, until: 2029-05-21}
      - {event: upkeep_records_received, at: 2026-05-20, complete: false}
      - {event: owner_changed, at: 2026-06-01, informed: false}
  expect:
    clocks:
      pay_for_ownership: {due: 2026-06-01, status: overdue}
      sign_upkeep_contract: {status: met}
      upkeep_contract_term: {due: 2029-05-21}
      send_upkeep_records: {due: 2026-05-15, status: late}
    warnings: [upkeep_records_short, buyer_not_informed]
- name: the city may not repair on the thirtieth day
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events:
      - &notice {event: repair_notice_issued, at: 2026-05-04, work: Clear the outlet.}
      - &served {event: maintenance_notice_served, at: 2026-05-04, method: hand}
      - {event: city_repair_made, at: 2026-06-03, work: Cleared it.}
  expect:
    clocks: {repair: {due: 2026-06-03, status: overdue}}
    defects: [city_repair_premature]
- name: it may on the next
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*notice, *served, &by_city {event: city_repair_made, at: 2026-06-04, work: Cleared it.}]
  expect:
    clocks: {repair: {status: moot}}
    defects: []
- name: but not once the owner has made the repair
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*notice, *served, {event: repair_completed, at: 2026-05-20}, *by_city]
  expect:
    clocks: {repair: {status: met}}
    defects: [city_repair_premature]
- name: a withdrawn notice to repair asks nothing
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*notice, *served, {event: repair_notice_withdrawn, at: 2026-05-20}]
  expect:
    clocks: {repair: {status: moot}}
- name: plans that leave something out draw a warning
  case:
    town: chicopee-ma
    as_of: 2026-05-10
    events:
      - {event: as_built_received, at: 2026-05-01, certifier: P. Plumb, profession: surveyor, shows_all: false}
  expect:
    warnings: [as_built_incomplete]
- name: a fund that ends a day before its ten years do draws a warning
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*fund, {event: upkeep_fund_established, at: 2026-05-20, form: bond, amount: 5000, until: 2036-05-18}]
  expect:
    clocks: {establish_upkeep_fund: {status: met}}
    warnings: [upkeep_fund_brief]
- name: one that is kept through their last day does not
  case:
    town: chicopee-ma
    as_of: 2026-06-10
    events: [*fund, {event: upkeep_fund_established, at: 2026-05-20, form: bond, amount: 5000, until: 2036-05-19}]
  expect:
    warnings: []
- name: a renewal need only finish the years that the first instrument began
  case:
    town: chicopee-ma
    as_of: 2031-06-10
    events:
      - *fund
      - {event: upkeep_fund_established, at: 2026-05-20, form: bond, amount: 5000, until: 2031-05-19}
      - {event: upkeep_fund_established, at: 2031-05-01, form: insurance, amount: 5000, until: 2036-05-19}
  expect:
    warnings: []
