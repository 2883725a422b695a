letters:
  enforcement_order:
    label: Enforcement order
    title: Enforcement Order
    event: order_issued
    fixed: {kind: enforcement}
    served_by: order_served
    signers: Superintendent
    # The chapter names no method for an order. These prove service, from which the time to ask for a hearing runs.
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      observed: &observed
        label: What was observed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      violations: &violations {label: What it violates, ticks: violations, required: true, carried_from: notice}
      remedies: {label: What is ordered, ticks: remedies, required: true}
      steps: &steps {label: Steps required to comply, help: Say exactly what must be done. Begin a line with a hyphen and a space to make a list.}
      correct_by: {type: date, label: Deadline for the work, lies: ahead, deadline_for: remedies}
      milestones: &milestones
        label: Milestones
        help: Each becomes a deadline of its own. The kind matters because § 231-28 treats late construction and late reports differently.
        each: milestone_set
        row: "By [due]: [task]"
      commission_address: &commission_address
        label: Address of the Commission's office
        help: A request for a hearing must be filed there (§ 231-13C(2)).
        remembered: true
        rows: 1
    blanks: &blanks
      date_found: {day: {event: violation_found}}
      seventh_working_day: {day: {count: 7 business days}}
      civil_penalty: {fine: civil}
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
      Found on: "[date found]"
    parts:
      authority:
        label: The written order and its authority
        required_by: 231-14B(1)
        keep: order
        text: The [enforcer] of the [town] issues this order to you under § 231-14B(1), to enforce the [ordinance].
      nature: &nature
        label: The violation found
        heading: What we found
        text: |-
          [observed]

          This violates the ordinance as follows:
          [violations]
      orders:
        label: What is ordered
        heading: What you must do
        required_by: 231-14B(1)
        text: |-
          You are ordered to do the following:
          [remedies]
      steps: &steps_part {label: The steps required to comply, heading: What you must do, if_known: steps, text: "[steps]"}
      milestones: &schedule
        label: The milestones
        heading: Schedule
        required_by: 231-14B(1)
        if_known: milestones
        text: |-
          You must meet each of these dates:
          [milestones]
      deadline: &deadline
        label: The deadline for the work, and the warning of costs
        heading: Deadline for the work
        boxed: true
        required_by: 231-14B(1)
        if_known: correct_by
        keep: [the City may do the work, charged to you or the property owner]
        text: >-
          The work required by this order, including any abatement or remediation, must be complete by [correct by].
          If you do not abate or remediate by then, the City may do the work, and the expense will be charged to you or
          the property owner. Unpaid costs become a lien on the property and bear interest (§ 231-14B).
      hearing: &hearing
        label: The right to a hearing
        heading: Your right to a hearing
        if: {reading: hearing_window, is: later}
        text: >-
          If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this order is served on you, or by [seventh working day],
          whichever is later (§ 231-13C).
      hearing_from_service: &from_service
        <<: *hearing
        if: {reading: hearing_window, is: from_service}
        text: >-
          If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this order is served on you (§ 231-13C).
      hearing_from_issue: &from_issue
        <<: *hearing
        if: {reading: hearing_window, is: from_issue}
        text: >-
          If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 working days after the date of this order, that is, by
          [seventh working day] (§ 231-13C).
      where_to_file: &where_to_file
        label: Where to file
        heading: Your right to a hearing
        if_known: commission_address
        text: The Commission's office is at [commission address].
      consequences: &consequences
        label: The penalties
        heading: Penalties
        text: >-
          If you do not ask for a hearing in time, or the order is upheld in any part, each day that you fail to comply
          is a further offense (§ 231-13C(6)). A violation carries a civil penalty of [civil penalty] for each violation
          and each day (§ 231-21A). This order does not limit any other action by the City.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
    cautions: &ends_access
      - when: {remedies: terminate}
        if: {not: {passed: {moment: termination_notice}}}
        text: >-
          This letter ends access to the storm drains, and no notice of proposed termination has been served. Section
          231-10B calls for that notice first. Untick it, and use "Termination of access" instead.
  notice: {cautions: *ends_access}

  administrative_order:
    label: Administrative order
    title: Administrative Order
    event: order_issued
    fixed: {kind: administrative}
    served_by: order_served
    signers: Superintendent
    methods: *methods
    questions:
      finding:
        type: choice
        label: What the Superintendent finds
        required: true
        choices: {violated: The user has violated the chapter, continuing: The violation continues, recurring: Past violations are likely to recur}
      observed: *observed
      violations: *violations
      steps: {<<: *steps, label: Remedial or preventive action}
      halt: {label: Operations or discharges to be halted, help: Leave empty if none., rows: 2}
      correct_by: {type: date, label: Deadline for the work, lies: ahead, help: Give one if the order requires abatement or a cleanup.}
      milestones: *milestones
      commission_address: *commission_address
    blanks: *blanks
    facts: *facts
    parts:
      violated: &finding
        label: The Superintendent's finding
        required_by: 231-18A
        when: {finding: violated}
        keep: finds
        text: The [enforcer] of the [town] finds that you have violated the [ordinance], and issues this order under § 231-18.
      continuing:
        <<: *finding
        when: {finding: continuing}
        text: The [enforcer] of the [town] finds that you continue to violate the [ordinance], and issues this order under § 231-18.
      recurring:
        <<: *finding
        when: {finding: recurring}
        text: >-
          The [enforcer] of the [town] finds that your past violations of the [ordinance] are likely to recur, and issues
          this order under § 231-18.
      nature: *nature
      cease:
        label: The direction to cease and to comply
        heading: What you must do
        required_by: 231-18A(1)
        keep: [cease and desist, immediately]
        text: You are ordered to cease and desist from all such violations, and to comply immediately with all requirements.
      steps: {<<: *steps_part, label: The remedial or preventive action, text: "You must also take this action:\n\n[steps]"}
      halt: {label: What is halted, heading: What you must do, if_known: halt, text: "You must halt the following (§ 231-18A(2)):\n\n[halt]"}
      milestones: {<<: *schedule, required_by: 231-18A(2)}
      deadline: *deadline
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      consequences: *consequences
      contact: *contact

  consent_order:
    label: Consent order
    title: Consent Order
    event: consent_order_proposed
    signers: Superintendent
    questions:
      observed: {<<: *observed, label: The noncompliance}
      violations: *violations
      milestones: {<<: *milestones, label: Actions and their dates, required: true}
      terms: {label: Further terms that were agreed}
    facts: {Property: "[property]", Parcel: "[parcel]"}
    parts:
      agreement:
        label: The agreement
        required_by: 231-16
        keep: agree
        text: The [town] and [respondent] (the user) agree to this order under § 231-16 of the [ordinance].
      nature: {<<: *nature, heading: The noncompliance}
      milestones:
        label: The specific actions, and the time for each
        heading: What the user will do
        required_by: 231-16
        text: |-
          To correct the noncompliance, the user will take each of these actions by its date:
          [milestones]
      terms: {label: Further terms, heading: Further terms, if_known: terms, text: "[terms]"}
      force:
        label: Its force
        heading: Effect
        required_by: 231-16
        keep: [same force, court]
        text: >-
          This order takes effect when both sides have signed it. It then has the same force as an administrative order
          under § 231-18, and a court can enforce it.
      hearing:
        label: The right to a hearing
        heading: Effect
        text: >-
          A user who is aggrieved by an action of the Superintendent may ask the [appeals body] in writing for a hearing,
          within 7 days after the day the order is served or given (§ 231-13C).
      signature:
        label: The user's signature
        heading: Agreed for the user
        boxed: true
        required_by: 231-16
        keep: Signature
        text: |-
          I have authority to agree to this order for [respondent], and I do.

          Signature: ______________________________

          Name and title: ______________________________

          Date: ____________________
    afterwards: Have both sides sign it, then record the signatures and attach the signed copy. Its dates bind nobody until then.

  milestone_extension:
    label: Milestone extension
    title: Extension of a Date in Your Order
    event: milestone_extended
    served_by: letter_served
    signers: Superintendent
    methods: &any_way
      <<: *methods
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      until: {type: date, label: New date, required: true, lies: ahead}
      why: {label: Why it is extended, required: true, rows: 2}
    blanks:
      milestone: {value: {field: task, of: {event: milestone_set, above: this}}}
      first_date: {day: {field: due, of: {event: milestone_set, above: this}}}
      date_of_the_order: &order_date {day: {event: [order_issued, consent_order_proposed], above: this}}
    facts: &of_order {Property: "[property]", Order dated: "[date of the order]"}
    parts:
      extension:
        label: The extension
        boxed: true
        text: |-
          The [enforcer] of the [town] gives you until [until] to meet this requirement, which was first due on [first date]:
          - [milestone]
      why: {label: The reason, heading: Why, text: "[why]"}
      rest: {label: That the rest stands, heading: The rest of the order, text: Every other date and term of the order stays as it is.}
      contact: *contact

  order_closing:
    label: Letter closing an order
    title: Your Order Is Satisfied
    event: order_satisfied
    served_by: letter_served
    signers: Superintendent
    methods: *any_way
    blanks: {date_of_the_order: *order_date}
    facts: *of_order
    parts:
      closing:
        label: That the order is satisfied
        text: >-
          The [enforcer] of the [town] finds that you have done what the order of [date of the order] required, and has
          closed it. This does not cancel any penalty or cost, and you must go on complying with the [ordinance].
      contact: *contact

  suspension_order:
    label: Emergency suspension order
    title: Emergency Suspension Order
    event: order_issued
    fixed: {kind: suspension}
    served_by: order_served
    signers: Superintendent
    methods:
      hand: {text: By hand delivery, in_person: true}
      email: {text: By e-mail}
    questions:
      ground:
        type: choice
        label: Ground
        required: true
        choices:
          imminent_harm: An illegal discharge with imminent risk of harm. No notice is needed (§ 231-10A).
          danger_to_persons: Danger to people's health or welfare. The permit is suspended, after informal notice (§ 231-11A).
          danger_to_system: A threat to the system or the environment. After notice and a chance to respond (§ 231-11B).
      danger: {<<: *observed, label: The discharge and its danger, carried_from: suspension_warning}
      steps: {<<: *steps, label: What they must do to stop it}
      endangered:
        type: flag
        label: Is the user responsible for a discharge that presented imminent endangerment?
        help: If so, even in part, the order calls for the written statement of § 231-11D.
        required: true
      commission_address: *commission_address
    blanks:
      seventh_working_day: {day: {count: 7 business days}}
      civil_penalty: {fine: civil}
      time_of_the_warning: {time: {event: suspension_notice_given, pick: last}}
    facts: {Property: "[property]", Parcel: "[parcel]", You were warned on: "[time of the warning]"}
    parts:
      order:
        label: The order to stop
        boxed: true
        required_by: 231-11C
        keep: [suspended, immediately]
        text: >-
          By order of the [enforcer] of the [town], your discharge to the storm drainage system at [property] is
          suspended. You must stop it immediately, under § 231-11C of the [ordinance].
      danger: {label: The danger, heading: Why, text: "[danger]"}
      imminent_harm: &ground
        label: The ground
        heading: Why
        required_by: 231-10A
        when: {ground: imminent_harm}
        text: >-
          Your access is suspended to stop an actual or threatened illegal discharge that carries, or may carry, an
          imminent risk of harm. Section 231-10A allows this without written notice beforehand.
      danger_to_persons:
        <<: *ground
        required_by: 231-11A
        when: {ground: danger_to_persons}
        text: >-
          Your stormwater discharge permit is suspended under § 231-11A, to stop an actual or threatened discharge that
          reasonably appears to endanger people's health or welfare, imminently or substantially.
      danger_to_system:
        <<: *ground
        required_by: 231-11B
        when: {ground: danger_to_system}
        text: >-
          The discharge is suspended under § 231-11B, because it threatens to interfere with the storm drainage system,
          or endangers or may endanger the environment.
      steps: *steps_part
      statement:
        label: The written statement
        heading: What you must do
        required_by: 231-11D
        when: {endangered: "true"}
        keep: [written statement, causes, before the date]
        text: >-
          You must give the Superintendent a detailed written statement of the causes of the discharge, and of what you
          have done to prevent another. It is due before the date of any show-cause or termination hearing (§ 231-11D).
      disobeying:
        label: If it is disobeyed, and resuming
        heading: What happens next
        text: >-
          If you do not comply at once, the City may take the steps that it finds necessary, including severing your
          connection. You may be allowed to resume once you show that the danger has passed, unless proceedings to
          terminate your discharge have begun (§ 231-11C).
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      consequences: *consequences
      contact: *contact
    afterwards: Tell the user now, by phone if you cannot hand it over, and record the time.

  termination_order:
    label: Termination order
    title: Order Terminating Your Discharge
    event: order_issued
    fixed: {kind: termination}
    served_by: order_served
    signers: Superintendent
    methods: *methods
    questions:
      ground: {type: choice, label: Ground, required: true, choices: termination_grounds, carried_from: termination_proposal}
      reasons: {label: Reasons, required: true, carried_from: termination_proposal}
      steps: {label: How the connection is to be closed, help: Say who will do it and when.}
      commission_address: *commission_address
    blanks:
      seventh_working_day: {day: {count: 7 business days}}
      civil_penalty: {fine: civil}
      date_of_the_proposal: {day: {moment: termination_notice}}
      date_of_the_hearing: {day: {event: show_cause_held, pick: last, if: {time: this, after: {moment: termination_notice}}}}
      date_of_the_determination: {day: {moment: termination_ruled}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Proposed on: "[date of the proposal]"
      Show-cause hearing: "[date of the hearing]"
      Petition denied on: "[date of the determination]"
    parts:
      order:
        label: The order
        boxed: true
        required_by: 231-10B, 231-12
        keep: terminated
        text: >-
          By order of the [enforcer] of the [town], under the [ordinance], your discharge to the storm drainage system at
          [property] is terminated.
      reasons:
        label: The ground and the reasons
        heading: Why
        required_by: 231-10B, 231-12A
        text: |-
          [reasons]

          The ground for termination is this: [ground].
      steps: {label: Closing the connection, heading: Closing the connection, if_known: steps, text: "[steps]"}
      offense:
        label: That reconnecting is an offense
        heading: Do not reconnect
        required_by: 231-10B
        keep: [offense, prior approval]
        text: It is an offense to reinstate access to these premises without the Superintendent's prior approval (§ 231-10B).
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      prompt_hearing:
        label: When the hearing starts
        heading: Your right to a hearing
        when: {ground: [permit_breach, misreporting, unreported_change, access_refused]}
        text: The hearing will start within five days of your request (§ 231-13C(3)).
      consequences: *consequences
      contact: *contact
