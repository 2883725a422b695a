include: common/letters-hearings
letters:
  appeal_decision:
    label: Decision on the appeal
    title: Decision on Your Appeal
    event: appeal_decided
    served_by: decision_notified
    # Section 15 names no method. These are the ones that prove the day of notification.
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      outcome: &outcome
        type: choice
        label: Decision
        required: true
        choices: {affirmed: The notice stands, reversed: The notice is reversed}
      findings: &findings {label: Reasons for the decision, required: true, rows: 6, help: Answer each reason that the appellant gave.}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_the_appeal: {day: {event: appeal_filed, also: late}}
      period_to_ask_for_review: {period: request_review}
      period_to_pay: {period: pay_fine}
      # The clock starts only with notification. This is its end if that is today: the 20th day, or the next open one.
      last_day_to_ask_for_review:
        day:
          first:
            - {if: {reading: closed_days, is: neither}, then: {count: 20 days}}
            - {count: 1 business day, from: {count: 19 days}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Notice dated: "[date of the notice]"
      Appeal received: "[date of the appeal]"
    parts:
      opening:
        label: The opening
        text: The [appeals body] has considered your appeal of the notice of violation, under § 15(b) of the [ordinance].
      affirmed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 15(c)
        when: {outcome: affirmed}
        keep: denied
        text: Your appeal is denied, and the notice of violation stands.
      reversed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 15(c)
        when: {outcome: reversed}
        keep: reversed
        text: Your appeal is upheld. The notice of violation is reversed, and any citation that rests on it falls with it.
      findings: &reasons {label: The reasons, heading: Reasons, text: "[findings]"}
      repayment: &repayment
        label: That a paid fine is returned
        heading: Your fine
        when: {outcome: reversed}
        if: {happened: fine_paid}
        text: The Town will return the fine that you paid.
      review:
        label: The right to review, its last day and its fee
        heading: Your right to review
        required_by: 15(c)(1)
        when: {outcome: affirmed}
        keep: [hearing officer, in writing, reasons, $25]
        text: >-
          You may ask a hearing officer to review this decision. Ask in writing, give your reasons and pay a $25 fee
          within [period to ask for review] after you are notified of it. If this letter is handed to you or mailed on
          the date that it bears, the last day is [last day to ask for review]. Send or bring the request to
          [office address]. The fee is returned if your appeal is upheld (§ 15(c)(1)).
      finality:
        label: That the decision becomes final
        heading: Your right to review
        required_by: 15(d)
        when: {outcome: affirmed}
        keep: final
        text: If you do not ask for review in that time, this decision is final (§ 15(d)).
      stay:
        label: When the fine must be paid
        heading: Your fine
        when: {outcome: affirmed}
        if: {clock: pay_fine, status: stayed}
        text: >-
          Payment of the fine is put off until the time to ask for review runs out or, if you ask, until the hearing
          officer decides. If the notice still stands then, you will have [period to pay] to pay (§ 15(d)).
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
    afterwards: Hand it over or mail it today. Any time to ask for review runs from that day.

  hearing_notice:
    questions:
      officer: &officer
        label: Hearing officer
        required: true
        remembered: true
        rows: 1
        help: The person whom the Selectmen have designated to hear appeals.
    blanks:
      date_of_the_request: {day: {event: review_requested, also: late}}
      period_to_decide: {period: decide_review}
    facts:
      Review requested: "[date of the request]"
    parts:
      opening:
        text: >-
          You asked for review of the decision on your appeal. The hearing officer, [officer], will hold a hearing on it
          under § 15(c)(2) of the [ordinance].
      setting: {required_by: 15(c)(2)}
      procedure:
        text: >-
          The hearing is informal. You may testify about the facts and the nature of your appeal, and bring documents
          that support it. Within [period to decide] after the hearing, the hearing officer will give a written
          decision that affirms or reverses the earlier one.
    cautions:
      - if: {not: {happened: fee_paid}}
        text: The $25 fee is not on record as paid. It is part of a request for review (§ 15(c)(1)).

  review_decision:
    label: Hearing officer's decision
    title: Decision of the Hearing Officer
    event: review_decided
    served_by: letter_served
    office: Hearing Officer
    signed_by: officer
    methods: *methods
    questions:
      outcome: *outcome
      findings: *findings
      officer: {<<: *officer, carried_from: hearing_notice, help: Who heard it. They sign the decision.}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_the_first_decision: {day: {event: appeal_decided}}
      date_of_the_request: {day: {event: review_requested, also: late}}
      date_of_the_hearing: {day: {event: hearing_held}}
      last_day_to_pay: {day: {clock: pay_fine}}
      last_day_to_decide: {day: {clock: decide_review}}
    facts:
      Property: "[property]"
      Notice dated: "[date of the notice]"
      Appeal decided: "[date of the first decision]"
      Review requested: "[date of the request]"
      Heard on: "[date of the hearing]"
    parts:
      opening:
        label: The hearing that it follows
        required_by: 15(c)(2)
        text: >-
          On [date of the hearing] I heard your appeal from the decision of the [appeals body], under § 15(c)(2) of the
          [ordinance] of the [town].
      affirmed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 15(c)(2)
        when: {outcome: affirmed}
        keep: affirm
        text: I affirm that decision. The notice of violation stands.
      reversed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 15(c)(2)
        when: {outcome: reversed}
        keep: reverse
        text: I reverse that decision. The notice of violation falls, and so does any citation that rests on it.
      findings: *reasons
      fee:
        label: That the fee is returned
        heading: Your fee
        when: {outcome: reversed}
        text: Since your appeal is upheld, the Town will return any appeal fee that you paid (§ 15(c)(1)).
      repayment: *repayment
      payment:
        label: When the fine must be paid
        heading: Your fine
        when: {outcome: affirmed}
        if: {clock: pay_fine, status: open}
        if_known: last_day_to_pay
        text: |-
          The stay of the fine ends with this decision (§ 15(d)). The Town must receive your payment by [last day to pay] at:
          [remittance address]
      finality:
        label: That there is no further appeal to the town
        heading: Further review
        when: {outcome: affirmed}
        text: >-
          The ordinance provides no further appeal within the Town. If you wish to go to court, ask a lawyer promptly,
          since time limits may apply.
    copies: Board of Selectmen
    cautions:
      - if: {clock: decide_review, status: late}
        text: The time for this decision ended on [last day to decide] (§ 15(c)(2)).

  fee_refund:
    label: Refund of the appeal fee
    title: Refund of Your Appeal Fee
    event: fee_refunded
    served_by: letter_served
    methods:
      first_class_mail: {text: By first-class mail, mailed: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      hand: {text: By hand delivery, in_person: true}
    questions:
      amount: {type: money, label: Amount, help: Leave empty for the whole $25.}
      check_number: {label: Check number, rows: 1}
    blanks:
      date_of_the_decision: {day: {event: [review_decided, court_review_decided], where: {outcome: reversed}, pick: last}}
      date_paid: {day: {event: fee_paid, pick: last}}
    facts:
      Property: "[property]"
      Fee paid: "[date paid]"
      Appeal upheld: "[date of the decision]"
      Check number: "[check number]"
    parts:
      opening:
        label: Why the fee is returned
        required_by: 15(c)(1)
        text: >-
          Your appeal was upheld on [date of the decision], so the [town] returns your appeal fee under § 15(c)(1) of
          its [ordinance].
      whole:
        label: The amount
        if: {field: amount, stated: false}
        text: Your refund of $25.00 is enclosed.
      amount:
        label: The amount
        if_known: amount
        text: Your refund of [amount] is enclosed.
      contact: *contact
    cautions:
      - if: {not: {happened: fee_paid}}
        text: No payment of the fee is on record. Check that it was paid.
      - if: {happened: {event: fee_refunded, order: before}}
        text: A refund of the fee is already on record.
    afterwards: Enclose the refund. Issuing this letter has recorded it as made.
