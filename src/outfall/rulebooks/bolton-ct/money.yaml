include: [common/money, common/abatement-bills]

lists:
  cost_kinds:
    sampling: Sampling and monitoring
    attorneys: "Attorneys' fees"
    court: Court costs
    other: Other expense of enforcement
    nuisance: "Abating a nuisance, apart from any recorded abatement"
    abatement: Part of the recorded cost of an abatement
    borne: Not to be recovered

events:
  further_fine_imposed:
    label: Further fine imposed
    action: Impose further fines
    topic: Fines
    help: For the 24-hour periods in which the violation went on, beyond the offense in the citation.
    after: delivery_confirmed
    follows: citation_issued
    fields:
      offenses:
        type: count
        label: Number of further offenses
        required: true
        help: One for each violation in each 24 hours.
      amount: {type: money, label: Fine for them all, required: true}
      pay_by: {type: date, label: Date set for payment, required: true, lies: ahead}
  fine_waived:
    follows: citation_issued
  fee_paid:
    fields:
      tender: {type: choice, label: Paid by, choices: tenders}
      reference: {type: text, label: Check or reference number}
      payer: {type: text, label: Received from}
  fee_refunded:
    fields:
      reference: {type: text, label: Check or reference number}
      payer: {type: text, label: Paid to}
  receipt_issued:
    follows: [fine_paid, fee_paid, payment_received, bill_paid]

clocks:
  pay_bill: {cite: "18, 19"}
  pay_abatement: {cite: "14(a), 18"}

defects:
  further_fine_uncited:
    label: No citation has been served
    cite: 14(c)(1)
    on: {event: further_fine_imposed, if: {not: {happened: citation_served}}}
    text: Further fines run only for a violation that has been cited.
    remedy: Issue and serve the citation first.
  further_fine_over_limit:
    label: The further fine is over the limit
    cite: 14(c)(1)
    on: {event: further_fine_imposed, if: {field: amount, above: {field: offenses, times: 100}}}
    text: Each further offense may be fined $100 at most.
    remedy: It stands as soon as the fine is within that limit.

fines:
  further: further_fine_imposed
  ranges:
    citation_issued: {penalty: citation, alone: true}
    further_fine_imposed: {penalty: citation}

ledger:
  note: Fines go into the General Fund (§ 14(d)).
  kinds:
    sampling: {cite: "19"}
    attorneys: {cite: "19"}
    court: {cite: "19"}
    other: {cite: "19"}
    nuisance: {cite: "18"}
    abatement: {use: abatement, cite: 14(a)}
    borne: {use: borne}
  accounts:
    recovery: {cite: "18, 19"}
    appeal_fee:
      label: Appeal fee
      cite: 15(c)(1)
      charged_by: review_requested
      amount: 25
      cancelled_by: {event: [review_decided, court_review_decided], where: {outcome: reversed}}
      paid_by: fee_paid
      refunded_by: fee_refunded
      note: The fee is returned if the appeal succeeds.

tracks:
  recovery: {cite: "18, 19"}
  abatement_costs: {cite: "14(a), 18"}
