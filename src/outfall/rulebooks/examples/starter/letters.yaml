# Words in square brackets are filled in: from a question, from `blanks`, or from the town's own records.
letters:
  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued          # The step that issuing it records.
    served_by: notice_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    questions:
      observed: {label: What was observed, required: true, noted_on: violation_found}
      violations: {label: What it violates, ticks: violations, required: true}
      remedies: {label: What the notice orders, ticks: remedies, required: true}
      correct_by: {type: date, label: Deadline for cleaning up, lies: ahead, deadline_for: remedies}
    blanks:
      date_found: {day: {event: violation_found}}
      period_to_correct: {period: correct}
      last_day_to_appeal: {day: {clock: appeal}}
      daily_fine: {fine: fine, tier: 1}
      later_daily_fine: {fine: fine, tier: 2}
    facts: {Property: "[property]", Parcel: "[parcel]", Found on: "[date found]"}
    parts:
      nature:
        label: The violation
        heading: What we found
        required_by: 6(a)         # Staff may reword it, but it must keep its blanks.
        text: |-
          [observed]

          This violates the [ordinance] of the [town] as follows:
          [violations]
      orders:
        label: What is ordered
        heading: What you must do
        required_by: 6(a)
        text: "[remedies]"
      period:
        label: The time to correct it
        heading: When you must act
        boxed: true
        required_by: 6(b)
        text: Correct the violation within [period to correct] after you receive this notice.
      cleanup:
        label: The deadline for cleaning up
        heading: When you must act
        required_by: 6(c)
        if_known: correct_by      # Left out when no date is set.
        text: Finish cleaning up by [correct by]. If you do not, the [town] may do the work and bill you for it.
      fines:
        label: What happens otherwise
        heading: If you do not
        text: >-
          You may be fined [daily fine] for each day that the violation goes on after that time, or [later daily fine]
          if you have a recent offense (§ 7(b)).
      appeal:
        label: The right to appeal
        heading: Your right to appeal
        required_by: 8(a)
        keep: may appeal          # And this phrase.
        text: You may appeal in writing to the [appeals body], at [office address]. The last day is [last day to appeal].
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  citation:
    label: Citation
    title: Citation
    event: citation_issued
    served_by: citation_served
    methods: *methods
    questions:
      violations: {label: Violations cited, ticks: violations, required: true, carried_from: notice}
      amount: {type: money, label: Fine, required: true}   # It fills the event's field of the same name.
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      period_to_pay: {period: pay_fine}
      terms: {money: {figure: terms, account: fines}}   # Any discount, late fee and interest, worded from the rules.
    facts: {Property: "[property]", Notice dated: "[date of the notice]"}
    parts:
      violation:
        label: The violation cited
        heading: The violation
        required_by: 7(a)
        text: |-
          The time to correct these violations of the [ordinance] is over:
          [violations]
      fine:
        label: The fine, and how to pay it
        heading: The fine
        boxed: true
        required_by: 7(c)
        text: You are fined [amount]. Pay it within [period to pay] after this citation is served, to [remittance address].
      terms: {label: What can lower or raise it, heading: The fine, if_known: terms, text: "[terms]"}
      contact: *contact
