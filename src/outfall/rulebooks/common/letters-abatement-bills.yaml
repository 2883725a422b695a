letters:
  abatement_bill:
    label: Bill for the abatement
    title: Bill for Costs of Abatement
    event: abatement_billed
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      work: {label: The work that was done, required: true, noted_on: abatement_completed}
      pay_by: {type: date, label: Date set for payment, required: true, lies: ahead, help: The ordinance sets no time for paying.}
    blanks:
      day_the_work_ended: {day: {event: abatement_completed}}
      list_of_costs: {money: {figure: items, account: costs}}
      cost_of_the_work: {money: {figure: unbilled, account: costs}}
      amount_owed: {money: {figure: owed, account: costs}}
      terms: {money: {figure: terms, account: costs}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Cost of the work: "[cost of the work]"
      Pay by: "[pay by]"
    parts:
      authority: {label: The authority for the bill}
      nuisance: {label: "The authority, where it was abated as a nuisance"}
      work:
        label: The work
        heading: The work
        text: |-
          [work]

          The work was finished on [day the work ended].
      items:
        label: The costs item by item
        heading: The costs
        text: |-
          [list of costs]

          In all, it cost [cost of the work].
      pay:
        label: The amount, and when and where to pay
        heading: What to pay
        boxed: true
        text: |-
          You owe [amount owed] for abatement in this case. Pay it by [pay by]. Make your payment out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      terms:
        label: What can lower or raise it
        heading: What to pay
        if_known: terms
        text: "[terms]"
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
