letters:
  citation:
    label: Citation
    title: Citation
    event: citation_issued
    questions:
      amount: {type: money, label: Fine, required: true, within: lawful_fine}
    blanks:
      lawful_fine: {fine: citation, tier: next}
      civil_penalty: {fine: civil}
      last_day: {day: {clock: pay_fine}}
      reduced_fine: {money: {figure: discounted, account: fines}}
      last_day_for_discount: {money: {figure: discount_until, account: fines}}
    parts:
      fine:
        label: The fine
        text: The code allows [lawful fine]. You are fined [amount], to be paid by [last day].
      discount:
        label: The discount
        if_known: reduced_fine
        text: If you pay by [last day for discount], [reduced fine] settles it.
      civil: {label: The alternative, text: "The civil penalty for each day would be [civil penalty]."}
  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued
    served_by: notice_served
    methods:
      hand: {text: By hand, in_person: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    blanks:
      period_to_appeal: {period: appeal}
    parts:
      appeal: {label: The right to appeal, text: "You may appeal to the [appeals body] within [period to appeal]."}
