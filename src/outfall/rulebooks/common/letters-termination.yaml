# The letters of a termination, and the one that lifts a suspension. A town adds each one's section to its facts,
# and marks the parts that its ordinance requires.
letters:
  termination_proposal:
    label: Notice of proposed termination
    title: Notice of Proposed Termination
    event: termination_proposed
    served_by: termination_notice_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      reasons:
        label: Reasons
        help: Say what was seen, where and when, and why termination is called for. Do not say who complained.
        required: true
        noted_on: [violation_found, reinspected]
      violations: {label: What it violates, ticks: violations, required: true, carried_from: notice}
      petition_by:
        type: date
        label: Last day before access may be terminated
        help: The ordinance sets no period. Allow enough time for the notice to arrive and be answered.
        required: true
        lies: ahead
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      proposal:
        label: Notice of the proposal
        keep: proposes to terminate
        text: >-
          The [enforcer] of the [town] proposes to terminate your access to the storm drainage system at [property],
          under the [ordinance]. This notice does not itself terminate it.
      reasons:
        label: The reasons
        heading: Why
        text: |-
          [reasons]

          This violates the ordinance as follows:
          [violations]
      ground:
        label: The ground
        heading: Why
        text: Terminating your access would abate or reduce an illicit discharge.
      petition:
        label: The right to petition
        heading: Your right to be heard
        boxed: true
        keep: [petition, reconsideration and a hearing]
        text: >-
          You may petition the [enforcer] for reconsideration and a hearing. Send or bring your petition to
          [office address]. Your access may be terminated after [petition by], so petition by that day if you wish to be
          heard first.
      show_cause: {}  # A town that offers one fills this in. Any other removes it.
      offense:
        label: That reconnecting is an offense
        heading: If access is terminated
        text: Once access is terminated, it is an offense to reinstate it without the prior approval of the [enforcer].
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  petition_hearing:
    label: Notice of the hearing on a petition
    title: Notice of Hearing on Your Petition
    event: reconsideration_scheduled
    served_by: letter_served
    methods: &any_way
      <<: *methods
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      date: {type: date, label: Date and time of the hearing, required: true, lies: ahead, timed: true}
      place: {label: Place, required: true, rows: 1, remembered: true}
    blanks: &petitioned
      date_of_the_petition: {day: {event: reconsideration_requested, above: this}}
    facts: *facts
    parts:
      received:
        label: The petition
        text: >-
          On [date of the petition], the [enforcer] received your petition to reconsider terminating your access to the
          storm drainage system at [property].
      hearing:
        label: The time and place
        heading: Your hearing
        boxed: true
        text: "It will be heard on [date], at this place: [place]."
      bring:
        label: What to bring
        heading: What to bring
        text: Bring anything that shows why access should not be terminated, such as proof that the discharge has ended and of what you have done to keep it from recurring.
      contact: *contact

  petition_decision:
    label: Determination on a petition
    title: Determination on Your Petition
    event: reconsideration_decided
    served_by: letter_served
    methods: *methods
    questions:
      outcome: {type: choice, label: Outcome, required: true, choices: petition_outcomes}
      reasons: {label: Reasons, help: Say what was found and answer the points that the petition raised., required: true}
    blanks:
      <<: *petitioned
      date_of_the_hearing: {day: {event: reconsideration_held, pick: last}}
    facts:
      <<: *facts
      Petition received: "[date of the petition]"
      Heard on: "[date of the hearing]"
    parts:
      considered:
        label: The petition
        text: The [enforcer] of the [town] has reconsidered terminating your access to the storm drainage system at [property].
      denied:
        label: The determination
        heading: Determination
        boxed: true
        when: {outcome: terminate}
        text: Your petition is denied. If your access has been terminated, it stays so. If not, a separate order will terminate it.
      finding: {label: The finding, heading: Determination, when: {outcome: terminate}, text: The grounds for termination stand.}
      granted:
        label: The determination
        heading: Determination
        boxed: true
        when: {outcome: keep}
        text: >-
          Your petition is granted, and the proposed termination will not go ahead. If your access has already been
          terminated, wait for written approval before you reconnect.
      reasons: {label: The reasons, heading: Reasons, text: "[reasons]"}
      contact: *contact
    cautions:
      - when: {outcome: keep}
        if: {passed: {moment: termination}}
        text: Access is already terminated. Approve its reinstatement too, or reconnecting will still be an offense.

  reinstatement:
    label: Approval to reinstate access
    title: Approval to Reinstate Storm Drain Access
    event: access_reinstated
    served_by: letter_served
    methods: *any_way
    questions:
      basis: {label: What the approval rests on, help: Say what was inspected or shown., required: true}
      conditions: {label: Conditions, help: Begin a line with a hyphen and a space to make a list.}
    blanks: &terminated
      date_of_termination: {day: {moment: any_termination}}
    facts: &since
      <<: *facts
      Terminated on: "[date of termination]"
    parts:
      approval:
        label: The approval
        boxed: true
        keep: approves
        text: The [enforcer] of the [town] approves reinstating your access to the storm drainage system at [property], from today.
      findings: {label: The findings, heading: Why, text: "The approval rests on the following."}
      basis: {label: What it rests on, heading: Why, text: "[basis]"}
      conditions: {label: Conditions, heading: Conditions, if_known: conditions, text: "[conditions]"}
      limits:
        label: What it does not do
        heading: Your duties
        text: This approval does not allow any illicit discharge, and does not cancel any penalty or cost.
      contact: *contact

  reinstatement_denial:
    label: Denial of reinstatement
    title: Denial of Reinstatement
    event: reinstatement_denied
    served_by: letter_served
    methods: *methods
    questions:
      reasons: {label: Reasons, help: "Say what was found, and what would have to change.", required: true}
    blanks: *terminated
    facts: *since
    parts:
      denial:
        label: The denial
        keep: denies
        text: The [enforcer] of the [town] denies your request to reinstate access to the storm drainage system at [property].
      finding: {label: The finding, heading: Why, text: "The reasons are as follows."}
      reasons: {label: The reasons, heading: Why, text: "[reasons]"}
      offense:
        label: That reconnecting is an offense
        heading: Do not reconnect
        boxed: true
        text: Your access remains terminated. It is an offense to reinstate it without the prior approval of the [enforcer].
      contact: *contact

  suspension_lifting:
    label: Letter lifting a suspension
    title: Your Discharge May Resume
    event: suspension_lifted
    served_by: letter_served
    methods: *any_way
    questions:
      shown: {label: What shows that the danger has passed, required: true}
    blanks:
      date_of_suspension: {day: {moment: suspension}}
    facts:
      <<: *facts
      Suspended on: "[date of suspension]"
    parts:
      lifted:
        label: That the suspension is lifted
        boxed: true
        text: >-
          The [enforcer] of the [town] is satisfied that the danger has passed, and lifts the emergency suspension at
          [property]. You may resume lawful discharges to the storm drainage system.
      shown: {label: What was shown, heading: Why, text: "[shown]"}
      limits:
        label: What it does not do
        heading: Your duties
        text: This letter does not allow any illicit discharge, and does not cancel any penalty, cost or other duty.
      contact: *contact
