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
      # Section 14(a) reaches only work done after a notice's deadline for it had passed. Any other rests on section 18.
      authority:
        if: &deadline_missed
          happened:
            event: abatement_completed
            if:
              time: this
              after:
                field: correct_by
                of: {event: notice_issued, annulled: false, if: {all: [{happened: notice_served}, {field: correct_by, stated: true}]}}
        text: >-
          The violation at [property] was not put right in time, so the [town] had the work done. Under § 14(a) of the
          [ordinance], you are fined an amount equal to that expense, in addition to any other fine.
      nuisance:
        if: {not: *deadline_missed}
        text: >-
          The [town] abated a condition at [property] that violated its [ordinance]. Under § 18 such a condition is a
          nuisance, and may be abated at the violator's expense. This bill is in addition to any fine.
    cautions:
      - if: {all: [{not: *deadline_missed}, {not: {happened: {event: nuisance_found, annulled: false}}}]}
        text: >-
          This party missed no deadline for the work in a notice that stands, so the bill rests on § 18, not § 14(a).
          No determination of a nuisance is on record. Record one, or ask counsel.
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
      periods: {label: The days that they are for, rows: 1, help: "Such as: March 7 through March 9. It shows that no day is fined twice."}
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
      period_to_pay: {period: pay_fine}
    facts:
      Property: "[property]"
      Citation of: "[date of the citation]"
      Further offenses: "[offenses]"
      For the days: "[periods]"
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
      stay:
        label: That an appeal puts off payment
        heading: The fine
        if: {clock: pay_further_fine, status: stayed}
        text: >-
          Because you have appealed, you need not pay until the appeal is final, even if that is after the date above.
          If the notice of violation still stands then, you will have at least [period to pay] to pay (§ 15(d)).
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
