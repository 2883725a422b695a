letters:
  bill:
    label: Bill for enforcement costs
    title: Bill for Costs of Enforcement
    event: costs_billed
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      pay_by: {type: date, label: Date set for payment, required: true, lies: ahead, help: The ordinance sets no time for paying.}
    blanks:
      list_of_costs: {money: {figure: items}}
      billed_before: {money: {figure: billed}}
      costs_to_bill: {money: {figure: unbilled, records: amount}}
      still_unpaid: {money: {figure: balances, account: recovery}}
      terms: {money: {figure: terms, account: recovery}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Amount of this bill: "[costs to bill]"
      Pay by: "[pay by]"
    parts:
      authority: {label: The authority for the bill}
      items: {label: The costs item by item, heading: The costs, text: "[list of costs]"}
      earlier:
        label: What was billed before
        heading: The costs
        if_known: billed_before
        text: Of these costs, [billed before] was billed to you earlier, and is not in this bill.
      pay:
        label: The amount, and when and where to pay
        heading: What to pay
        boxed: true
        text: |-
          This bill is for [costs to bill]. Pay it by [pay by]. Make your payment out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      terms:
        label: What can lower or raise it
        heading: What to pay
        if_known: terms
        text: "[terms]"
      unpaid:
        label: What is unpaid from earlier bills
        heading: What to pay
        if_known: still_unpaid
        text: |-
          Also unpaid from earlier bills:
          [still unpaid]
      once:
        label: That the costs are collected once
        heading: What to pay
        text: If anyone else is billed for the same costs, they are collected only once. This bill is apart from any fine.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  receipt:
    label: Receipt
    title: Receipt
    event: receipt_issued
    blanks:
      payment_received: {money: {figure: payment}}
      details_of_the_payment: {money: {figure: payment_details}}
      still_owed: {money: {figure: owed}}
      balances: {money: {figure: balances}}
    facts:
      Property: "[property]"
      Amount received: "[payment received]"
    parts:
      received:
        label: The payment
        text: |-
          The [town] has received [payment received] in case [case number].
          [details of the payment]
      balance:
        label: What is still owed
        heading: Your balance
        text: On [date of this letter], your balance in this case is [still owed].
      balances: {label: What it is made of, heading: Your balance, if_known: balances, text: "[balances]"}
      contact: *contact

  payoff:
    label: Payoff statement
    title: Payoff Statement
    event: payoff_stated
    questions:
      good_through:
        type: date
        label: Day of payment
        help: The figure is worked out for payment received on this day, such as the day of a closing.
        required: true
        lies: ahead
        suggest: this
    blanks:
      amount_to_pay: {money: {figure: owed, on: &day {field: good_through}, records: amount}}
      unpaid_sums: {money: {figure: balances, on: *day}}
      working: {money: {figure: working, on: *day}}
      daily_interest: {money: {figure: daily_interest, on: *day}}
      first_day_of_interest: {money: {figure: interest_from, on: *day}}
      reduced_sum: {money: {figure: discounted}}
      last_day_for_the_discount: {money: {figure: discount_until}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      For payment on: "[good through]"
      Amount to pay: "[amount to pay]"
    parts:
      amount:
        label: The payoff figure
        boxed: true
        text: |-
          If it is received on [good through], [amount to pay] pays all that you owe in case [case number]:
          [unpaid sums]
      discount:
        label: The discount for paying promptly
        if_known: reduced_sum
        text: With the discount for paying promptly, [reduced sum] is enough if it is received by [last day for the discount].
      daily:
        label: The daily interest
        if_known: daily_interest
        text: >-
          Interest runs from [first day of interest], at about [daily interest] a day. It is rounded once, on the day
          of payment, so ask us for a new figure if you will pay on another day.
      working: {label: The working, heading: How this is worked out, text: "[working]"}
      pay:
        label: Where to pay
        heading: Where to pay
        text: |-
          Make your payment out to the [town], mark it case [case number] and deliver it to:
          [remittance address]

          This statement covers what has been charged by [date of this letter]. It does not cover fines or costs that are charged later.
      contact: *contact
