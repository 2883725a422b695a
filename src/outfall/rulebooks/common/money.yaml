# What enforcement cost the town, item by item, and the bills, payments, waivers and refunds that follow.
# A town that includes this gives the list `cost_kinds`, a `ledger.kinds` entry for each, and each rule its section.
# On one day a waiver comes before a payment, so that it is not lost to a payment of the whole.

lists:
  tenders:
    check: Check
    cash: Cash
    card: Card
    money_order: Money order
    transfer: Bank transfer
    collector: Through the tax collector
    court: Through the court
    bond: Drawn from a bond

events:
  cost_recorded:
    label: Cost incurred by the town
    action: Record a cost
    topic: Costs
    help: The day of the work or of the invoice. Recording a cost does not bill it.
    after: abatement_completed
    of_place: true
    fields:
      item: {type: text, label: What it was for, required: true}
      amount: {type: money, label: Amount, required: true}
      category: {type: choice, label: Kind of cost, choices: cost_kinds, help: A cost cannot be billed until it has a kind.}
      invoice: {type: text, label: Vendor and invoice number}
  costs_billed:
    label: Enforcement costs billed
    action: Write a bill for enforcement costs
    topic: Costs
    help: Each party that is billed answers for the whole, and a payment by any counts for all.
    after: payment_received
    presumed: false
    fields:
      amount: {type: money, label: Amount billed, required: true}
      pay_by: {type: date, label: Date set for payment, required: true, lies: ahead}
  bill_paid:
    label: Payment of a bill received
    action: Record payment of the bill
    topic: Costs
    after: bill_waived
    of_place: true
    presumed: false
    fields:
      amount: {type: money, label: Amount, required: true}
      <<: &paid
        tender: {type: choice, label: Paid by, choices: tenders}
        reference: {type: text, label: Check or reference number}
        payer: {type: text, label: Received from}
    offer: {clock: pay_bill, status: [open, overdue]}
  bill_waived:
    label: Billed costs waived
    action: Waive billed costs
    topic: Costs
    after: costs_billed
    of_place: true
    fields: &waiver
      amount: {type: money, label: Amount waived, required: true}
      grounds: {type: text, label: Reason for waiving it, required: true, rows: 2}
      authority:
        type: text
        label: Who authorized it
        required: true
        help: The officer or board, and the date of any vote. The ordinance does not say who may waive a sum, so ask counsel.
  bill_refunded:
    label: Overpayment of a bill refunded
    action: Refund an overpaid bill
    topic: Costs
    after: bill_paid
    of_place: true
    fields: &refund
      amount: {type: money, label: Amount, required: true}
      <<: &returned
        reference: {type: text, label: Check or reference number}
        payer: {type: text, label: Paid to}

  payment_received:
    fields: *paid
  costs_waived:
    label: Costs of abatement waived
    action: Waive costs of abatement
    topic: Costs
    help: Any interest is waived first.
    after: [lien_certified, abatement_billed, cost_recorded]
    follows: abatement_completed
    of_place: true
    fields: *waiver
  costs_refunded:
    label: Overpayment of costs refunded
    action: Refund overpaid costs
    topic: Costs
    after: payment_received
    of_place: true
    fields: *refund

  fine_paid:
    fields: *paid
  fine_refunded:
    fields: *returned
  fine_waived:
    label: Fine waived
    action: Waive a fine
    topic: Fines
    help: The offense stays on record. To take it back, withdraw it instead.
    after: [further_fine_imposed, civil_penalty_imposed, convicted, fine_paid]
    fields: *waiver

  receipt_issued:
    label: Receipt issued
    action: Write a receipt
    topic: Other letters
    after: bill_refunded
    # The last of these is never presumed, so that a receipt cannot stand in for a payment that was struck out.
    follows: [payment_received, fine_paid, bill_paid]
  payoff_stated:
    label: Payoff statement issued
    action: Write a payoff statement
    topic: Other letters
    after: receipt_issued
    fields:
      good_through: {type: date, label: Day of payment, required: true, lies: ahead}
      amount: {type: money, label: Amount to pay}

clocks:
  pay_bill:
    label: Pay the bill for enforcement costs
    party: respondent
    starts: costs_billed
    due: {field: pay_by}
    in_full: recovery
    note: The ordinance sets no time for paying. Staff set this date.

fines:
  waived_by: fine_waived

costs:
  waived_by: costs_waived
  refunded_by: costs_refunded

ledger:
  itemized_by: cost_recorded
  billed_in: recovery
  receipt: receipt_issued
  payoff: payoff_stated
  accounts:
    recovery:
      label: Enforcement costs
      charged_by: costs_billed
      paid_by: bill_paid
      waived_by: bill_waived
      refunded_by: bill_refunded
      note: These costs are not a lien.

tracks:
  recovery:
    label: Recovering enforcement costs
    group: money
    text: Record what the case cost the town, item by item, then bill the party. The ledger shows what is billed and what is not.
    stages:
      costs: {step: cost_recorded}
      bill: {step: costs_billed, opens: true}
      payment: {step: bill_paid}
      waiver: {step: bill_waived, optional: true}
    ended: {settled: recovery}
