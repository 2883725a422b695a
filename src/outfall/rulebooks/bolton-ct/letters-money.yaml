include: [common/letters-money, common/letters-abatement-bills]

letters:
  bill:
    parts:
      authority:
        text: >-
          Under the [ordinance], the [town] may recover its expenses of enforcement (§ 19), and may abate a violation
          as a nuisance at the violator's expense (§ 18). It has incurred the costs below because of the violation at
          [property].
  abatement_bill:
    parts:
      authority:
        text: >-
          The violation at [property] was not put right in time, so the [town] had the work done. Under § 14(a) of the
          [ordinance], you are fined an amount equal to that expense, in addition to any other fine.
  further_fine:
    label: Notice of further fines
    title: Notice of Further Fines
    event: further_fine_imposed
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    questions:
      violations: {label: What the citation was for, ticks: violations, required: true, carried_from: citation}
      offenses: {type: count, label: Number of further offenses, required: true, help: One for each violation in each 24 hours.}
      amount: {type: money, label: Fine for them all, required: true}
      pay_by:
        type: date
        label: Date set for payment
        help: The ordinance sets no time for further fines. The date offered gives the 10 days that a citation has.
        required: true
        lies: ahead
        suggest: {count: 10 days}
    blanks:
      date_of_the_citation: {day: {event: citation_issued}}
      fine_for_each: {fine: citation}
    facts:
      Property: "[property]"
      Citation of: "[date of the citation]"
      Further offenses: "[offenses]"
    parts:
      authority:
        label: Why there are further fines
        required_by: 14(c)(1)
        keep: [24 hours, new violation]
        text: >-
          The violation in our citation of [date of the citation] was not corrected in the time allowed. Under
          § 14(c)(1) of the [ordinance], each 24 hours for which it went on is a new violation, with a new fine of
          [fine for each].
      violation:
        label: The violation
        heading: The violation
        required_by: 14(b)(3)
        text: "[violations]"
      fine:
        label: The fine, and when and where to pay
        heading: The fine
        boxed: true
        required_by: 14(b)(3)
        text: |-
          The number of further violations fined by this notice is [offenses], and the fine for them is [amount]. This is in addition to earlier fines.

          Payment must be received by [pay by]. Make it out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      report:
        label: How to stop the fines
        heading: Stopping further fines
        text: >-
          If the violation is not yet corrected, correct it now. It is for you to report the correction to us in
          writing, and we will then reinspect (§ 14(c)(2)).
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
