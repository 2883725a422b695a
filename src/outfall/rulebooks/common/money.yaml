# What enforcement cost the town, item by item.

events:
  cost_recorded:
    label: Cost incurred by the town
    action: Record a cost
    topic: Costs
    after: abatement_completed
    of_place: true
    fields:
      item: {type: text, label: What it was for, required: true}
      amount: {type: money, label: Amount, required: true}
