# The two orders of common/access. A town adds each one's section to its facts.
letters:
  suspension_order:
    label: Emergency suspension order
    title: Emergency Order Suspending Storm Drain Access
    event: access_suspended
    served_by: suspension_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      email: {text: By e-mail}
    questions:
      danger:
        label: The discharge and its danger
        help: Say what is being discharged or is threatened, where, and whom or what it endangers. Do not say who complained.
        required: true
        noted_on: violation_found
      steps: {label: What they must do to stop it, help: Begin a line with a hyphen and a space to make a list.}
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      order:
        label: The order
        boxed: true
        keep: [suspended, at once]
        text: >-
          By order of the [enforcer] of the [town], your access to the storm drainage system at [property] is suspended.
          You must stop discharging to it at once.
      reasons:
        label: The reasons
        heading: Why
        keep: imminent and substantial danger
        text: |-
          [danger]

          The suspension is needed to stop an actual or threatened discharge that presents, or may present, imminent and substantial danger. In such a case the [ordinance] allows it without notice beforehand.
      steps: {label: What must be done, heading: What you must do, if_known: steps, text: "[steps]"}
      consequences:
        label: If it is disobeyed
        heading: If you do not comply
        text: The [town] may take whatever steps it finds necessary to prevent or limit the damage and the danger to people.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Do not resume until the suspension is lifted. Contact the [department] at [contact], and mention case [case number].
    afterwards: Tell them now, by phone if you cannot hand it over, and record the time.

  termination_order:
    label: Termination order
    title: Order Terminating Storm Drain Access
    event: access_terminated
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      reasons: {label: Reasons, required: true, carried_from: termination_proposal}
      steps: {label: How the connection is to be closed, help: Say who will do it and when.}
    blanks:
      date_of_the_proposal: {day: {moment: termination_notice}}
      date_of_the_determination: {day: {moment: termination_ruled}}
    facts:
      <<: *facts
      Proposed on: "[date of the proposal]"
      Petition denied on: "[date of the determination]"
    parts:
      order:
        label: The order
        boxed: true
        keep: terminated
        text: >-
          By order of the [enforcer] of the [town], under the [ordinance], your access to the storm drainage system at
          [property] is terminated.
      reasons:
        label: The reasons
        heading: Why
        text: |-
          [reasons]

          Terminating your access will abate or reduce an illicit discharge.
      steps: {label: Closing the connection, heading: Closing the connection, if_known: steps, text: "[steps]"}
      offense:
        label: That reconnecting is an offense
        heading: Do not reconnect
        keep: [offense, prior approval]
        text: It is an offense to reinstate access to these premises without the prior approval of the [enforcer].
      reinstatement:
        label: How to regain access
        heading: Regaining access
        text: You may petition the [enforcer] for reconsideration and a hearing, or ask for approval to reinstate access, at [office address].
      contact: {<<: *contact, text: "Contact the [department] at [contact], and mention case [case number]."}
