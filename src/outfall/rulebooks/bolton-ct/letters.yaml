letters:
  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued
    served_by: notice_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      observed:
        label: What was observed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      violations: {label: What it violates, ticks: violations, required: true}
      remedies: {label: What the notice orders, ticks: remedies}
      steps:
        label: Steps required to comply
        help: Say exactly what must be done. Begin a line with a hyphen and a space to make a list.
        required: true
      correct_by: {type: date, label: Deadline for the work, lies: ahead, deadline_for: remedies}
    blanks:
      date_found: {day: {event: violation_found}}
      period_to_correct: {period: correct}
      period_to_appeal: {period: appeal}
      last_day_to_appeal: {day: {clock: appeal}}
      period_to_ask_for_review: {period: request_review}
      fine_for_each_violation: {fine: citation}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Found on: "[date found]"
    parts:
      action:
        label: Written notice of the town's action
        required_by: 14(a), 15(a)
        keep: notice of violation
        text: >-
          The [town] has found that you are in violation of its [ordinance]. By this notice of violation it orders you
          to comply. Please read it now: the time to act is short.
      nature:
        label: The nature of the violation
        heading: What we found
        required_by: 14(b)(1)
        text: |-
          [observed]

          This violates the ordinance as follows:
          [violations]
      orders:
        label: What is ordered
        heading: What you must do
        required_by: 14(a)
        if_known: remedies
        text: |-
          The Town orders the following:
          [remedies]
      steps:
        label: The steps required to comply
        heading: What you must do
        required_by: 14(b)(1)
        text: |-
          To comply, take these steps:

          [steps]
      period:
        label: The period to correct or submit a plan
        heading: When you must act
        boxed: true
        required_by: 14(b)(1)
        keep: [correct the violation, written plan]
        text: >-
          You have [period to correct] either to correct the violation or to give the [enforcer] or its designee a
          written plan for correcting it. A plan must propose a reasonable time for the work, and that time needs the
          Town's agreement (§ 14(b)(1)).
      start_by_hand:
        label: When the period starts
        heading: When you must act
        required_by: 14(b)(1)
        when: {method: hand}
        keep: handed to you
        text: The [period to correct] begin when this notice is handed to you.
      start_by_mail:
        label: When the period starts
        heading: When you must act
        required_by: 14(b)(1)
        when: {method: certified_and_first_class_mail}
        if: {reading: mailed_notice, is: end_of_third_day}
        keep: third business day after the day of mailing
        text: >-
          Three business days are allowed for the mail. The [period to correct] begin at midnight at the end of the
          third business day after the day of mailing.
      start_by_mail_next_day:
        label: When the period starts
        heading: When you must act
        required_by: 14(b)(1)
        when: {method: certified_and_first_class_mail}
        if: {reading: mailed_notice, is: next_business_day}
        keep: fourth business day after the day of mailing
        text: >-
          Three business days are allowed for the mail. The [period to correct] begin at the start of the fourth
          business day after the day of mailing.
      deadline:
        label: The deadline for the work, and the warning of costs
        heading: Deadline for the work
        required_by: 14(a)
        if_known: correct_by
        keep: [governmental agency or a contractor, equal to the expense, in addition to]
        text: >-
          The work ordered above, including any cleanup and restoration, must be complete by [correct by]. If you do
          not clean up or restore by then, the Town may have a governmental agency or a contractor do it, and may fine
          you an amount equal to the expense, in addition to any other fine (§ 14(a)). This deadline does not extend
          the [period to correct]: if you need longer than that, submit a plan.
      consequences:
        label: What happens otherwise
        heading: If the violation is not corrected
        text: >-
          The Town will reinspect after the period to correct ends. If the violation remains, it may issue a citation
          with a fine of [fine for each violation] for each violation. If it is cited, each 24 hours that it lasts
          after the period to correct is a new violation with a new fine (§ 14(b)(3), (c)(1)).
      appeal:
        label: The right to appeal
        heading: Your right to appeal
        required_by: 15(a)
        keep: [may appeal, in writing]
        text: >-
          The owner or operator of the facility may appeal this notice to the [appeals body]. Give your reasons in
          writing within [period to appeal] after the date of this notice. The last day to appeal is
          [last day to appeal]. Send or bring the appeal to [office address] (§ 15(b)).
      review:
        label: Review by the hearing officer
        heading: Your right to appeal
        required_by: 15(a), (c)
        keep: [hearing officer, $25]
        text: >-
          If you disagree with the decision on your appeal, you may ask in writing for review by a hearing officer
          within [period to ask for review] after you are notified of it. Give your reasons and pay a $25 fee, which is
          returned if you prevail (§ 15(c)).
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: We would like to help you put this right. Contact the [department] at [contact], and mention case [case number].
    cautions:
      - text: >-
          The notice and its statement of the right to appeal must reach the facility's owner or operator (§ 15(a)).
          If this recipient is neither, write to the owner or operator as well.
      - when: {method: hand}
        if: {time: {field: correct_by}, before: {count: 3 days}}
        text: &too_soon The deadline for the work falls before the [period to correct] to correct can end (§ 14(b)(1)). Consider a later one.
      - when: {method: certified_and_first_class_mail}
        if: {time: {field: correct_by}, before: {count: 3 days, from: {count: 3 business days}}}
        text: *too_soon
    afterwards: Serve it promptly. The time to appeal runs from the date on the notice, and ends on [last day to appeal].

  citation:
    label: Citation
    title: Citation
    event: citation_issued
    served_by: citation_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      abode: {text: By a true and attested copy left at the usual place of abode, in_person: true}
      business_address: {text: By delivery to the business address, in_person: true, if: &entity {not: {fact: respondent, is: individual}}}
      statutory_agent: {text: By delivery to the statutory agent, in_person: true, if: *entity}
    questions:
      observed:
        label: What the reinspection found
        help: The recipient reads this, so do not say who complained.
        required: true
        noted_on: reinspected
      violations:
        label: Violations cited
        help: Only those that the notice set out and that remain uncorrected.
        ticks: violations
        required: true
        carried_from: notice
      amount: {type: money, label: Fine, required: true, help: Up to $100 for each violation.}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_service: {time: {event: notice_served}}
      end_of_the_period_to_correct: {time: {moment: cure_end}}
      date_of_reinspection:
        time: {event: reinspected, where: {corrected: false}, pick: last, if: {time: this, after: {moment: cure_end}}}
      period_to_pay: {period: pay_fine}
      period_to_appeal: {period: appeal}
      last_day_to_appeal: {day: {clock: appeal}}
      fine_for_each_violation: {fine: citation}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Notice dated: "[date of the notice]"
      Notice served: "[date of service]"
      Period to correct ended: "[end of the period to correct]"
      Reinspected: "[date of reinspection]"
    parts:
      action:
        label: The opening
        text: The [town] issues this citation to you under § 14(b)(3) of its [ordinance].
      history:
        label: The reinspection that it rests on
        required_by: 14(b)(3)
        if_known: date_of_reinspection
        text: >-
          The Town gave you written notice and time to correct the violation. When it reinspected on
          [date of reinspection], after that time had ended, the violation had not been corrected.
      violation:
        label: The violation cited
        heading: The violation
        required_by: 14(b)(3)
        text: |-
          [observed]

          You are cited for the following:
          [violations]
      fine:
        label: The fine and the time to pay it
        heading: The fine and how to pay it
        boxed: true
        required_by: 14(b)(3), (d)
        keep: served on you
        text: >-
          The fine is [amount]. The Town must receive your payment within [period to pay] after
          the day this citation is served on you (§ 14(d)).
      remittance:
        label: The address for paying the fine
        heading: The fine and how to pay it
        required_by: 14(b)(3), (d)
        text: |-
          Make it payable to the [town], mark it case [case number], and deliver it to:
          [remittance address]
      warning:
        label: The warning that each 24 hours is a new violation
        heading: Further fines
        required_by: 14(c)(1)
        keep: [each 24-hour period, after the period to correct, new violation, new fine]
        text: >-
          Each 24-hour period of noncompliance after the period to correct under § 14(b) is a new violation, and
          carries a new fine of [fine for each violation] (§ 14(c)(1)).
      counted_from_citation:
        label: How the town counts those periods
        heading: Further fines
        if: {reading: offenses_from, is: citation}
        text: The Town will count those periods from the issue of this citation.
      report:
        label: The duty to report compliance
        heading: Further fines
        text: >-
          The Town need not reinspect each day. When you have corrected the violation, you must report that in writing
          to the [enforcer] or its designee at [office address]. The Town will reinspect within one business day of
          receiving your report (§ 14(c)(2)).
      appeal:
        label: The time left to appeal
        heading: Appeal
        if: {clock: appeal, status: open}
        if_known: last_day_to_appeal
        text: >-
          The owner or operator of the facility may still appeal the notice of violation to the [appeals body], by
          giving reasons in writing. The last day to appeal is [last day to appeal] (§ 15(b)).
      appeal_lapsed:
        label: The end of the time to appeal
        heading: Appeal
        if: {clock: appeal, status: lapsed}
        if_known: last_day_to_appeal
        text: The [period to appeal] to appeal the notice of violation ended on [last day to appeal] (§ 15(b)).
      stay:
        label: The effect of an appeal on payment
        heading: Appeal
        if:
          all:
            - {reading: appeal_stays_fine, is: stays}
            - any:
                - {clock: appeal, status: open}
                - all:
                    - {happened: appeal_filed}
                    - {not: {happened: review_decided}}
                    - {not: {clock: request_review, status: [lapsed, late]}}
        text: A timely appeal puts off payment of the fine until the matter is final (§ 15(d)).
      contact: *contact
    cautions:
      - when: {method: abode}
        text: The copy that is left at the home must be attested as a true copy (§ 14(b)(3)).
      - if: {correction: claimed}
        text: The case shows the violation as corrected. Check that the letter's wording still fits.
