events:
  fee_paid:
    label: Appeal fee paid
    action: Record payment of the appeal fee
    topic: Appeal
    after: review_requested
    follows: review_requested
    fields:
      amount: {type: money, label: Amount, help: Leave empty for the whole $25.}
