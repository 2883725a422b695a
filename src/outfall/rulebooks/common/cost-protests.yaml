# A bill for an abatement as a notice of costs, which the owner may protest. It is laid over common/abatement-bills
# and its letter. The town gives each period its own length, and the stay of payment.

events:
  abatement_billed:
    label: Notice of costs issued
    action: Write the notice of costs
    fields: {pay_by: null}
  cost_notice_served:
    label: Notice of costs served
    action: Record service of the notice of costs
    topic: Costs
    help: For mail, give the day it was mailed. Hand delivery is also receipt.
    after: abatement_billed
    follows: abatement_billed
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      any:
        - all: [{happened: abatement_billed}, {not: {happened: {event: [cost_notice_served, cost_notice_received]}}}]
        - happened: &came_back
            event: cost_notice_returned
            if:
              all:
                - {not: {happened: {event: [cost_notice_served, abatement_billed], order: after}}}
                - {not: {happened: cost_notice_received}}
  cost_notice_returned:
    label: Notice of costs returned by the post office
    action: Record that the notice of costs came back
    topic: Costs
    after: cost_notice_served
    follows: abatement_completed
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer: &awaiting
      happened: &in_the_mail
        event: cost_notice_served
        if:
          all:
            - {not: {happened: {event: cost_notice_served, where: {method: hand}}}}
            - {not: {happened: cost_notice_received}}
            - {not: {happened: {event: [cost_notice_served, cost_notice_returned], order: after}}}
            - {not: {settled: costs}}
  cost_notice_received:
    label: Notice of costs received
    action: Record receipt of the notice of costs
    topic: Costs
    help: The delivery date on the return receipt or the tracking page.
    after: cost_notice_returned
    follows: abatement_completed
    suggest: *awaiting
  protest_filed:
    label: Protest of the costs filed
    action: Record a protest of the costs
    topic: Costs
    after: cost_notice_received
    follows: abatement_completed
  protest_decided:
    label: Protest decided
    action: Record the decision on the protest
    topic: Costs
    after: protest_filed
    follows: protest_filed
    fields:
      amount: {type: money, label: Costs as decided, help: Leave empty if the amount is unchanged.}

moments:
  costs_received:
    label: Receipt of the notice of costs
    awaited: true
    time:
      earliest:
        - {event: cost_notice_received}
        # A second notice for the same work is a thread of its own.
        - event: cost_notice_served
          where: {method: hand}
          any_thread: true
          if: {happened: {event: abatement_completed, above: this}}

clocks:
  notify_costs:
    label: Send the notice of costs
    party: town
    starts: abatement_completed
    due: {count: 30 days}
    met_by: cost_notice_served
  protest_costs:
    label: Protest the costs
    party: respondent
    kind: right
    starts: abatement_billed
    once_per: abatement_completed
    due: &from_receipt {count: 30 days, from: {moment: costs_received}}
    met_by: {event: protest_filed, early: true}
  decide_protest:
    label: Decide the protest
    party: town
    starts: protest_filed
    met_by: protest_decided
  pay_abatement:
    due: *from_receipt
    note: ""

costs: {revised_by: protest_decided}

warnings:
  costs_in_the_mail:
    label: Notice of costs sent, receipt not yet confirmed
    kind: mail
    on: *in_the_mail
    text: Record the return receipt when it comes, or record that the notice came back.
  cost_notice_came_back:
    label: The notice of costs came back
    kind: mail
    on: *came_back
    text: It was not received. Serve it again.

tracks:
  abatement_costs:
    text: When the town has done the work, it gives notice of the expense, which may be protested.
    stages:
      payment: null
      waiver: null
      service: {step: cost_notice_served}
      receipt: {step: cost_notice_received, optional: true, note: Not needed after hand delivery.}
      protest: {step: protest_filed, optional: true}
      decision: {step: protest_decided, optional: true}
      paid: {step: payment_received}
      waived: {step: costs_waived, optional: true}

letters:
  abatement_bill:
    label: Notice of costs
    title: Notice of Costs of Abatement
    served_by: cost_notice_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    questions: {pay_by: null}
    blanks:
      time_to_pay: {deadline: pay_abatement}
      time_to_protest: {deadline: protest_costs}
    facts: {Pay by: null}
    parts:
      pay:
        text: |-
          You owe [amount owed] for abatement in this case. Pay it [time to pay]. Make your payment out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      protest:
        label: The right to protest
        before: contact
        heading: Your right to protest
        keep: protest
        text: You may protest the amount in writing, at [office address]. Do so [time to protest].
  protest_decision:
    label: Decision on a protest
    title: Decision on Your Protest of Costs
    event: protest_decided
    served_by: letter_served
    methods: *methods
    questions:
      reasons: {label: Reasons for the decision, required: true}
      amount: {type: money, label: Costs as decided, required: true, help: "All of them, before interest and any payment."}
    blanks:
      day_of_the_protest: {day: {event: protest_filed, also: late}}
      time_to_pay: {deadline: pay_abatement}
      terms: {money: {figure: terms, account: costs}}
    facts: {Property: "[property]", Protest filed on: "[day of the protest]", Costs as decided: "[amount]"}
    parts:
      decision:
        label: The decision
        text: Your protest against the costs of abatement at [property] has been decided. The costs are set at [amount].
      reasons: {label: The reasons, heading: Reasons, text: "[reasons]"}
      pay:
        label: When and where to pay
        heading: What to pay
        boxed: true
        if: {all: [{field: amount, above: 0}, {not: {settled: costs}}]}
        text: Pay whatever is unpaid of these costs [time to pay], to [remittance address].
      terms: {label: What can lower or raise it, heading: What to pay, if_known: terms, text: "[terms]"}
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
