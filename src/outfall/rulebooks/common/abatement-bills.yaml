# Billing an abatement by a date that staff set.

events:
  abatement_billed:
    label: Costs of abatement billed
    action: Write a bill for the abatement
    topic: Costs
    after: cost_recorded
    follows: abatement_completed
    fields:
      pay_by: {type: date, label: Date set for payment, required: true, lies: ahead}

clocks:
  pay_abatement:
    label: Pay the costs of abatement
    party: respondent
    starts: abatement_billed
    once_per: abatement_completed
    due: {field: pay_by}
    met_by: {event: payment_received, early: true}
    in_full: costs
    note: The ordinance sets no time for paying. Staff set this date.

costs:
  noticed_by: abatement_billed

tracks:
  abatement_costs:
    label: Collecting the costs of abatement
    group: money
    text: When the town has done the work, it bills the expense.
    stages:
      work: {step: abatement_completed, opens: true}
      items: {step: {event: cost_recorded, where: {category: abatement}}, label: The cost itemized, optional: true}
      bill: {step: abatement_billed}
      payment: {step: payment_received}
      waiver: {step: costs_waived, optional: true}
    ended: {settled: costs}
