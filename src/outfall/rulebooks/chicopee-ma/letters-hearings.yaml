include: common/letters-hearings
letters:
  hearing_notice:
    office: Water and Sewer Commission
    signed_by: signer
    return_address: commission_address
    questions:
      signer: &signer
        label: Who signs for the Commission
        required: true
        remembered: true
        rows: 2
        help: The name, then their title on the next line.
      commission_address: &commission_address
        label: Address of the Commission's office
        help: It heads the letter. Without it, the department's does.
        remembered: true
        rows: 1
    blanks:
      date_of_the_request: &requested {day: {event: [decision_hearing_requested, notice_hearing_requested, hearing_requested], above: this, also: late}}
      date_of_the_action: &action
        day:
          event: [notice_issued, order_issued, application_required, application_returned, waiver_denied, plan_approved, assurance_required, permit_issued]
          above: this
      period_to_decide: {period: decide_hearing}
    facts:
      Action dated: "[date of the action]"
      Hearing requested: "[date of the request]"
    parts:
      opening:
        text: >-
          You asked for a hearing on an action of the [enforcer]. The [appeals body], sitting as the hearing board, will
          hold it under § 231-13C of the [ordinance].
      setting: {required_by: 231-13C(2)}
      procedure:
        text: >-
          You will have the chance to be heard, and to show why the Superintendent's order or decision should be modified
          or withdrawn (§ 231-13C(4)). The Commission will sustain, modify or withdraw it, and will tell you in writing
          within [period to decide] after the hearing ends (§ 231-13C(5)).
    copies: Superintendent of Public Works

  hearing_continued:
    label: Notice of continued hearing
    title: Notice of Continued Hearing
    event: hearing_continued
    served_by: letter_served
    office: Water and Sewer Commission
    signed_by: signer
    return_address: commission_address
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      date: {type: date, label: Date and time at which it resumes, required: true, timed: true, lies: ahead}
      place: &place {label: Place of the hearing, required: true, remembered: true, rows: 1, help: The room and the street address.}
      bring: {label: What the Commission asked the petitioner to bring}
      signer: {<<: *signer, carried_from: hearing_notice}
      commission_address: *commission_address
    blanks:
      date_it_began: {day: {event: hearing_started}}
    facts:
      Property: "[property]"
      Hearing began: "[date it began]"
    parts:
      opening:
        label: The opening
        text: The [appeals body] has continued your hearing under § 231-13C of the [ordinance]. It will resume as follows.
      setting: &setting
        label: The time and place
        heading: Time and place
        boxed: true
        required_by: 231-13C(2)
        text: |-
          Date and time: [date]
          Place: [place]
      bring: {label: What to bring, heading: What to bring, if_known: bring, text: "[bring]"}
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact us at [contact], and mention case [case number].
    copies: Superintendent of Public Works

  hearing_decision:
    label: Hearing board's decision
    title: Decision of the Hearing Board
    event: hearing_decided
    fixed: {follow_delivery: true}
    served_by: board_decision_sent
    office: Water and Sewer Commission
    signed_by: signer
    return_address: commission_address
    methods: *methods
    questions:
      outcome:
        type: choice
        label: Decision
        required: true
        choices: {sustained: The order is sustained, modified: The order is modified, withdrawn: The order is withdrawn}
      terms: {label: "New terms, if it is modified", help: Say exactly what the petitioner must now do.}
      new_deadline: {type: date, label: "New date for the work, if it is modified", lies: ahead, help: It replaces the date in the order.}
      findings: {label: Reasons for the decision, required: true, rows: 6}
      commissioners: {label: Names of the commissioners present, required: true, rows: 3, help: Put commas between them.}
      present: {type: count, label: Commissioners present, required: true, help: Four make a quorum.}
      in_favor: {type: count, label: Votes in favor, required: true, at_most: present}
      signer: {<<: *signer, carried_from: hearing_notice}
      commission_address: *commission_address
    blanks:
      date_of_the_request: *requested
      date_of_the_action: *action
      date_it_began: {day: {event: hearing_started}}
      date_it_ended: {day: {event: hearing_concluded}}
      last_day_to_send: {day: {clock: decide_hearing}}
    facts:
      Property: "[property]"
      Action dated: "[date of the action]"
      Hearing requested: "[date of the request]"
      Hearing began: "[date it began]"
      Hearing ended: "[date it ended]"
    parts:
      opening:
        label: The opening
        text: >-
          The [appeals body], sitting as the hearing board under § 231-13C of the [ordinance], has heard your challenge
          to an action of the [enforcer].
      sustained: &result
        label: The decision
        heading: Decision
        boxed: true
        required_by: 231-13C(5)
        when: {outcome: sustained}
        keep: sustains
        text: The Commission sustains the Superintendent's order or decision.
      modified:
        <<: *result
        when: {outcome: modified}
        keep: modifies
        text: |-
          The Commission modifies the Superintendent's order or decision as follows, and otherwise sustains it.

          [terms]
      new_deadline:
        label: The new date for the work
        heading: Decision
        required_by: 231-13C(5)
        when: {outcome: modified}
        if_known: new_deadline
        text: The work must now be complete by [new deadline].
      withdrawn:
        <<: *result
        when: {outcome: withdrawn}
        keep: withdraws
        text: The Commission withdraws the Superintendent's order or decision. You need do nothing further under it.
      findings: {label: The reasons, heading: Reasons, text: "[findings]"}
      vote:
        label: The attendance and the vote
        heading: The vote
        required_by: 231-13C(7)
        text: "Commissioners present: [commissioners]. Of the [present] present, [in favor] voted for this decision."
      offenses:
        label: That each day of noncompliance is an offense
        heading: What you must do
        when: {outcome: [sustained, modified]}
        text: >-
          You must comply with the order as it now stands. Each day on which you fail to do so is an additional offense
          (§ 231-13C(6)).
      court:
        label: That the decision is final
        heading: Further review
        text: This decision is final. Any further relief must be sought in a court of competent jurisdiction (§ 231-26).
    copies: Superintendent of Public Works, under § 231-13C(5)
    cautions:
      - when: {outcome: [sustained, withdrawn]}
        if: {any: [{field: terms, stated: true}, {field: new_deadline, stated: true}]}
        text: New terms and a new date are printed, and count, only when the order is modified.
      - when: {outcome: modified}
        if: {clock: milestone, status: [open, overdue]}
        text: The order's milestones do not change by themselves. Extend or release each one that the board changed.
    afterwards: Both the petitioner and the Superintendent must be told in writing by [last day to send] (§ 231-13C(5)). Record each.

  show_cause:
    label: Show-cause notice
    title: Order to Show Cause
    event: show_cause_scheduled
    served_by: show_cause_served
    signers: Superintendent
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      registered_mail: {text: "By registered mail, return receipt requested", mailed: true}
    questions:
      date:
        type: date
        label: Date and time of the hearing
        required: true
        timed: true
        lies: ahead
        help: The 15 days run from service, so leave time to serve it.
      place: {<<: *place, label: Place of the show-cause hearing}
      proposed: {label: The enforcement action proposed, required: true, rows: 3, carried_from: show_cause}
      reasons:
        label: The reasons for it
        required: true
        carried_from: show_cause
        help: Say what was violated, where and when. The recipient reads this, so do not say who complained.
    blanks:
      last_day_to_serve: {day: {clock: serve_show_cause}}
      earlier_date:
        value:
          field: date
          of:
            event: show_cause_scheduled
            order: before
            pick: last
            if: {not: {happened: {event: [show_cause_held, show_cause_cancelled], under: this}}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      order:
        label: The order to appear
        required_by: 231-17
        keep: appear
        text: Under § 231-17 of the [ordinance], you are ordered to appear before the [enforcer] of the [town].
      setting: {<<: *setting, required_by: 231-17}
      moved:
        label: That an earlier date is replaced
        heading: Time and place
        if_known: earlier_date
        text: This replaces the hearing that was set for [earlier date].
      proposed: {label: The proposed action, heading: The action proposed, required_by: 231-17, text: "[proposed]"}
      reasons: {label: The reasons for it, heading: The reasons, required_by: 231-17, text: "[reasons]"}
      request:
        label: The request to show cause
        heading: What you must do
        required_by: 231-17
        keep: [show cause, should not be taken]
        text: >-
          You are asked to show cause at the hearing why this action should not be taken. Bring any documents that
          support you.
      statement:
        label: The written statement that is still owed
        heading: What you must do
        if: {clock: submit_statement, status: [open, overdue]}
        text: >-
          Before the day of the hearing, give the Superintendent a detailed written statement of what caused the harmful
          discharge, and of what you have done to prevent another (§ 231-11D).
      other_action:
        label: That other action may be taken
        heading: What you must do
        text: The City may take other action against you without waiting for this hearing (§ 231-17).
      contact: *contact
    afterwards: It must be served by [last day to serve], on the user or an authorized representative (§ 231-17).

  show_cause_result:
    label: Result of the show-cause hearing
    title: Result of the Show-Cause Hearing
    event: show_cause_decided
    served_by: letter_served
    signers: Superintendent
    methods: *methods
    questions:
      outcome:
        type: choice
        label: Result
        required: true
        choices:
          proceed: The proposed action will be taken
          changed: A different action will be taken
          dropped: The proposed action will not be taken
      findings: {label: Reasons for the result, required: true, rows: 6, help: "If a different action will be taken, say which."}
    blanks:
      date_of_the_hearing: {day: {event: show_cause_held}}
      proposed: {value: {field: proposed, of: show_cause_scheduled}}
    facts:
      Property: "[property]"
      Heard on: "[date of the hearing]"
    parts:
      opening:
        label: The hearing that it follows
        text: On [date of the hearing] the [enforcer] held a show-cause hearing under § 231-17 of the [ordinance].
      proposed: {label: What was proposed, heading: The action proposed, if_known: proposed, text: "[proposed]"}
      result: {label: The result, heading: Result, boxed: true, required_by: 231-17, text: "[outcome]."}
      findings: {label: The reasons, heading: Reasons, text: "[findings]"}
      next:
        label: What happens next
        heading: What happens next
        when: {outcome: [proceed, changed]}
        text: >-
          This letter is not itself an order. Any order will be served on you separately. A user who is aggrieved by an
          action of the Superintendent may ask in writing for a hearing before the [appeals body], within 7 days after
          the day it is served or given (§ 231-13C).
      contact: *contact
    afterwards: This letter orders nothing. If action is to be taken, issue that order next.
