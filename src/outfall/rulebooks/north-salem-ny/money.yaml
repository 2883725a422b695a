include: [common/money, common/abatement-bills]

lists:
  # The chapter has no general power to recover the costs of enforcing it.
  cost_kinds:
    emergency: Emergency action after a suspension order was not obeyed
    upkeep: Carrying out or maintaining measures that a court ordered
    nuisance: Summary abatement of a nuisance
    abatement: Part of the recorded cost of an abatement
    borne: Not to be recovered

events:
  cost_recorded:
    fields:
      category:
        help: >-
          A cost cannot be billed until it has a kind. The law has none for spills as such. To recover a cleanup that
          could not wait, record it as the summary abatement of a nuisance.
  convicted:
    fields:
      offenses: {type: count, label: Number of offenses, help: Each week of a continuing violation is one more.}
  fine_waived:
    label: Fine remitted by the court
    action: Record that the court remitted a fine
    help: The conviction stays on record.
    follows: [convicted, notice_issued]
  review_fee_charged:
    label: Fee charged for reviewing the remedy
    action: Charge a review fee
    topic: Fees
    help: The chapter requires any fees to come with the plan, and sets no amount.
    after: correction_plan_received
    fields:
      amount: {type: money, label: Amount, required: true}
      basis: {type: text, label: What sets the amount, required: true, help: Such as a line of the town's fee schedule.}
  review_fee_paid:
    label: Review fee paid
    action: Record payment of the review fee
    topic: Fees
    after: review_fee_waived
    fields:
      amount: {type: money, label: Amount, required: true}
      tender: {type: choice, label: Paid by, choices: tenders}
      reference: {type: text, label: Check or reference number}
      payer: {type: text, label: Received from}
    offer: {clock: pay_review_fee, status: [open, overdue]}
  review_fee_waived:
    label: Review fee waived
    action: Waive the review fee
    topic: Fees
    after: review_fee_charged
    fields:
      amount: {type: money, label: Amount waived, required: true}
      grounds: {type: text, label: Reason for waiving it, required: true, rows: 2}
      authority: {type: text, label: Who authorized it, required: true, help: "The officer or board, and the date of any vote."}
  review_fee_refunded:
    label: Overpayment of the review fee refunded
    action: Refund an overpaid review fee
    topic: Fees
    after: review_fee_paid
    fields:
      amount: {type: money, label: Amount, required: true}
      reference: {type: text, label: Check or reference number}
      payer: {type: text, label: Paid to}
  receipt_issued:
    follows: [fine_paid, review_fee_paid, payment_received, bill_paid]

clocks:
  pay_bill: {cite: "194-10A, 194-15B, 194-18"}
  pay_abatement: {cite: 194-15}
  pay_review_fee:
    label: Pay the review fee
    party: respondent
    cite: 194-8C(3)
    starts: review_fee_charged
    # A fee that is charged after the plan was due has no date of its own.
    due: {if: {not: {time: this, after: {clock: submit_correction_plan}}}, then: {clock: submit_correction_plan}}
    no_date: Fees are due with the plan. No date for the plan was running when this one was charged.
    in_full: review_fee

warnings:
  cost_without_ground:
    label: The record does not show the ground for a billed cost
    cite: 194-10A, 194-15B, 194-18
    on:
      event: costs_billed
      if:
        any:
          - all: [{happened: {event: cost_recorded, where: {category: emergency}}}, {not: {happened: access_suspended}}]
          - all: [{happened: {event: cost_recorded, where: {category: upkeep}}}, {not: {happened: {event: [abatement_order_decided, action_filed]}}}]
          - all: [{happened: {event: cost_recorded, where: {category: nuisance}}}, {not: {happened: {event: [nuisance_found, summary_abatement_ordered]}}}]
    text: >-
      Emergency costs rest on a suspension, the cost of a court's measures on its order, and the cost of abating a
      nuisance on a finding that there was one. Record that step with its own date, or change the kind of cost.

fines:
  ranges:
    convicted: {penalty: fine}

ledger:
  security: [bond_posted, bond_extended, bond_called, bond_released]
  kinds:
    emergency: {cite: 194-10A}
    upkeep: {cite: 194-15B}
    nuisance: {cite: 194-18}
    abatement: {use: abatement, cite: 194-15}
    borne: {use: borne}
  accounts:
    recovery: {cite: "194-10A, 194-15B, 194-18"}
    review_fee:
      label: Review fee
      cite: 194-8C(3)
      charged_by: review_fee_charged
      paid_by: review_fee_paid
      waived_by: review_fee_waived
      refunded_by: review_fee_refunded

tracks:
  recovery: {cite: "194-10A, 194-15B, 194-18"}
  abatement_costs: {cite: 194-15}
