letters:
  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued
    served_by: notice_served
    signers: Superintendent
    # 231-15 names no method. These are the ones that prove receipt, from which its 15 days run.
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      registered_mail: {text: "By registered mail, return receipt requested", mailed: true}
    questions:
      observed:
        label: What was observed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      violations: {label: What it violates, ticks: violations, required: true}
      remedies:
        label: What the notice also orders
        help: Ticking any of these makes the notice an order under § 231-14B(1) as well.
        ticks: remedies
      steps:
        label: Steps required to comply
        help: Say exactly what must be done. Begin a line with a hyphen and a space to make a list.
      correct_by: {type: date, label: Deadline for the work, lies: ahead, deadline_for: remedies}
      commission_address:
        label: Address of the Commission's office
        help: A request for a hearing must be filed there (§ 231-13C(2)).
        remembered: true
        rows: 1
    blanks:
      date_found: {day: {event: violation_found}}
      period_for_the_plan: {period: submit_correction_plan}
      seventh_working_day: {day: {count: 7 business days}}
      civil_penalty: {fine: civil}
      first_fine: {fine: ticket, tier: 1}
      second_fine: {fine: ticket, tier: 2}
      later_fines: {fine: ticket, tier: 3}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Found on: "[date found]"
    parts:
      action:
        label: Written notice of the Superintendent's finding
        required_by: 231-15
        keep: notice of violation
        text: >-
          The [enforcer] of the [town] has found that you have violated the [ordinance]. This is your written notice
          of violation under § 231-15. Please read it now: it needs an answer.
      nature:
        label: The violation found
        heading: What we found
        required_by: 231-15
        text: |-
          [observed]

          This violates the ordinance as follows:
          [violations]
      orders:
        label: What is ordered
        heading: What you must do
        required_by: 231-14B(1)
        if_known: remedies
        text: |-
          Under § 231-14B(1), the Superintendent orders the following:
          [remedies]
      steps:
        label: The steps required to comply
        heading: What you must do
        if_known: steps
        text: |-
          To comply, take these steps:

          [steps]
      plan:
        label: The explanation and plan, and the time for them
        heading: When you must act
        boxed: true
        required_by: 231-15
        keep: [after you receive this notice, explanation, plan, correct, prevent, specific actions]
        text: >-
          Within [period for the plan] after you receive this notice, you must submit an explanation of the violation,
          and a plan with the specific actions that will satisfactorily correct it and prevent it from happening again.
          Send or bring them to the Superintendent at [office address].
      liability:
        label: That a plan does not end liability
        heading: Your liability
        required_by: 231-15
        keep: [does not relieve you of liability]
        text: >-
          Submitting a plan does not relieve you of liability for any violation, whether before or after you receive
          this notice (§ 231-15).
      deadline:
        label: The deadline for the work, and the warning of costs
        heading: Deadline for the work
        required_by: 231-14B(1)
        if_known: correct_by
        keep: [the City may do the work, charged to you or the property owner]
        text: >-
          The work required by this notice, including any abatement or remediation, must be complete by [correct by].
          If you do not abate or remediate by then, the City may do the work, and the expense will be charged to you or
          the property owner. Unpaid costs become a lien on the property and bear interest (§ 231-14B).
      consequences:
        label: The penalties
        heading: Penalties
        text: >-
          A violation carries a civil penalty of [civil penalty] for each violation and each day (§ 231-21A). The City
          may instead issue tickets: [first fine] for a first violation, [second fine] for a second and [later fines]
          for each later one, with each day or part of a day a separate offense (§ 231-21C). It may also recover its
          costs of enforcement (§ 231-20), and this notice does not limit any other action, including emergency action.
      hearing:
        label: The right to a hearing
        heading: Your right to a hearing
        sets: offers_hearing
        if: {reading: hearing_window, is: later}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this notice is served on you, or by [seventh working day],
          whichever is later (§ 231-13C).
      hearing_from_service:
        label: The right to a hearing
        heading: Your right to a hearing
        sets: offers_hearing
        if: {reading: hearing_window, is: from_service}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this notice is served on you (§ 231-13C).
      hearing_from_issue:
        label: The right to a hearing
        heading: Your right to a hearing
        sets: offers_hearing
        if: {reading: hearing_window, is: from_issue}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 working days after the date of this notice, that is, by
          [seventh working day] (§ 231-13C).
      where_to_file:
        label: Where to file
        heading: Your right to a hearing
        if_known: commission_address
        text: The Commission's office is at [commission address].
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: We would like to help you put this right. Contact the [department] at [contact], and mention case [case number].

  ticket:
    label: Ticket
    title: Ticket for Noncriminal Disposition
    event: ticket_issued
    served_by: ticket_served
    signers: Superintendent
    methods: *methods
    questions:
      offense_date:
        type: date
        label: Date of the offense
        help: Each day is a separate offense, so this date decides the fine.
        required: true
        lies: behind
        once: true
        suggest: {event: [violation_found, reinspected], pick: last, if: {any: [{field: corrected, stated: false}, {field: corrected, is: false}]}}
      observed:
        label: What was observed
        help: Say what was seen, where and at what time. The recipient reads this, so do not say who complained.
        required: true
        noted_on: [violation_found, reinspected]
      violations: {label: What it violates, ticks: violations, required: true, carried_from: notice}
      amount: {type: money, label: Fine, required: true, within: fine_for_this_offense}
      where_to_contest:
        label: Where to contest it
        help: The office and its address, as the City Solicitor advises. It is offered again on later tickets.
        required: true
        remembered: true
    blanks:
      date_found: {day: {event: violation_found}}
      fine_for_this_offense: {fine: ticket, on: {field: offense_date}}
      first_fine: {fine: ticket, tier: 1}
      second_fine: {fine: ticket, tier: 2}
      later_fines: {fine: ticket, tier: 3}
      period_to_answer: {period: answer_ticket}
      last_day_to_answer: {day: {clock: answer_ticket}}
      last_day_to_deliver: {day: {clock: deliver_ticket}}
    facts:
      Place of offense: "[property]"
      Parcel: "[parcel]"
      Date of offense: "[offense date]"
      First found on: "[date found]"
    parts:
      action:
        label: The authority for the ticket
        required_by: 231-21C
        keep: [noncriminal disposition, § 21D]
        text: >-
          The [department] of the [town] issues this ticket under § 231-21C of the [ordinance]. It uses the
          noncriminal disposition procedure of G.L. c. 40, § 21D, as an alternative to criminal prosecution or a civil
          action.
      offense:
        label: The offense and its date
        heading: The offense
        required_by: 231-21C
        text: |-
          [observed]

          On [offense date], this violated the ordinance as follows:
          [violations]
      fine:
        label: The fine
        heading: The fine and your choices
        boxed: true
        required_by: 231-21C
        text: The fine is [amount].
      choices:
        label: The time to pay or contest, and where
        heading: The fine and your choices
        required_by: G.L. c. 40, § 21D
        keep: [pay the fine, contest]
        text: |-
          Within [period to answer] after the date of this ticket, you must pay or contest it. The last day is [last day to answer].

          To pay the fine, mark your payment case [case number] and deliver it to:
          [remittance address]

          To contest the ticket, apply to:
          [where to contest]
      scale:
        label: The scale of fines, and that each day is an offense
        heading: How the fine is set
        required_by: 231-21C
        keep: [each day, separate offense]
        text: >-
          The fine is [first fine] for a first violation, [second fine] for a second and [later fines] for each later
          one. Each day or part of a day on which a violation occurs or continues is a separate offense (§ 231-21C).
          Counting any earlier offenses, the fine for the offense on this ticket is [fine for this offense].
      contact: *contact
    cautions:
      - text: >-
          The text of G.L. c. 40, § 21D was not seen when this wording was written. The ticket claims only its periods
          and the choice to pay or contest. Have the City Solicitor confirm the form, how it is delivered, who is paid
          and where it is contested.
      - if: {clock: deliver_ticket, status: overdue}
        text: >-
          The time to deliver a ticket for this offense ended on [last day to deliver] (G.L. c. 40, § 21D). If the
          violation went on, ticket a later day instead.
    afterwards: The last day to deliver it is [last day to deliver] (G.L. c. 40, § 21D).
