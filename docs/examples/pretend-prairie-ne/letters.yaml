letters:
  warning:
    label: Written warning
    title: Written Warning
    event: warning_issued
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      observed: {label: What was observed, required: true, noted_on: violation_found}
    blanks:
      next_penalty: {fine: civil, tier: 2}
    facts: {Property: "[property]"}
    parts:
      found: {label: What was found, heading: What we found, required_by: "52.05", text: "[observed]"}
      next:
        label: What comes next
        heading: This is a warning
        text: If it goes on, or happens again this year, you may be assessed [next penalty] (§ 52.08(B)).
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued
    served_by: notice_served
    methods: *methods
    questions:
      observed: {label: What was observed, required: true, noted_on: violation_found}
      violations: {label: What it violates, ticks: violations, required: true}
      remedies: {label: What the notice orders, ticks: remedies, required: true}
      correct_by: {type: date, label: Deadline for cleaning up, lies: ahead, deadline_for: remedies}
    blanks:
      date_found: {day: {event: violation_found}}
      period_to_correct: {period: correct}
      period_to_appeal: {period: appeal}
      penalty: {fine: civil, tier: next}
    facts: {Property: "[property]", Parcel: "[parcel]", Found on: "[date found]"}
    parts:
      nature:
        label: The violation
        heading: What we found
        required_by: 52.06(A)
        text: |-
          [observed]

          This violates the [ordinance] of the [town] as follows:
          [violations]
      orders: {label: What is ordered, heading: What you must do, required_by: 52.06(A), text: "[remedies]"}
      period:
        label: The time to correct it
        heading: When you must act
        boxed: true
        required_by: 52.06(C)
        text: >-
          Correct the violation within [period to correct] after this notice is served. A mailed notice is served on the
          third day after mailing.
      cleanup:
        label: The deadline for cleaning up
        heading: When you must act
        required_by: "52.10"
        if_known: correct_by
        text: Finish cleaning up by [correct by]. If you do not, the [town] may do the work and bill you for it.
      penalty:
        label: The penalty
        heading: The penalty
        text: You may be assessed [penalty]. It is halved if you correct the violation in time (§ 52.08(E)).
      appeal:
        label: The right to appeal
        heading: Your right to appeal
        required_by: 52.06(A)
        keep: may appeal
        text: >-
          You may appeal to the [appeals body]. Your appeal must reach the City Clerk within [period to appeal] after this
          notice is served.
      contact: *contact

  assessment:
    label: Assessment of a civil penalty
    title: Assessment of a Civil Penalty
    event: penalty_assessed
    served_by: letter_served
    methods: *methods
    questions:
      violations: {label: Violations, ticks: violations, required: true, carried_from: notice}
      amount: {type: money, label: Penalty, required: true, within: lawful_range}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      lawful_range: {fine: civil, tier: next}
      last_day_to_pay: {day: {clock: pay_penalty}}
      terms: {money: {figure: terms, account: fines}}
    facts: {Property: "[property]", Notice dated: "[date of the notice]"}
    parts:
      violation:
        label: The violation
        heading: The violation
        required_by: 52.08(A)
        text: |-
          You violated the [ordinance] as follows:
          [violations]
      penalty:
        label: The penalty, and how to pay it
        heading: The penalty
        boxed: true
        required_by: 52.08(F)
        text: >-
          The ordinance allows [lawful range]. You are assessed [amount]. Pay it by [last day to pay], to [remittance address].
      terms: {label: What can lower or raise it, heading: The penalty, if_known: terms, text: "[terms]"}
      contact: *contact
