include: [common/letters-access, common/letters-termination]

letters:
  suspension_order:
    signers: &signers Highway Superintendent  # 194-3
    facts: &emergency {Section: § 194-10A}
    parts:
      order: {required_by: 194-10A}
      reasons: {required_by: 194-10A, sets: gives_reasons}
      consequences:
        text: >-
          The [town] may take whatever steps it finds necessary to prevent or limit the damage and the danger to people.
          You will be responsible for the cost of those steps.
  suspension_reasons:
    label: Written reasons for a suspension
    title: Notice of Suspension and Its Reasons
    event: suspension_reasons_issued
    served_by: suspension_reasons_served
    signers: *signers
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      more: {label: Further reasons, help: The letter already gives the discharge and its danger as they were recorded with the suspension.}
    blanks:
      time_of_suspension: {time: {moment: suspension}}
      recorded_danger: {value: {field: danger, of: {event: access_suspended, above: this}}}
    facts: {Property: "[property]", Parcel: "[parcel]", Section: § 194-10A}
    parts:
      notice:
        label: Notice of the suspension
        required_by: 194-10A
        keep: suspended
        text: >-
          The [enforcer] of the [town] suspended your access to the storm drainage system at [property] on
          [time of suspension]. This letter gives the reasons, as the [ordinance] requires.
      reasons:
        label: The reasons
        heading: Why
        required_by: 194-10A
        keep: imminent and substantial danger
        text: |-
          [recorded danger]

          The suspension was needed to stop an actual or threatened discharge that presented, or might have presented, imminent and substantial danger.
      more: {label: Further reasons, heading: Why, if_known: more, text: "[more]"}
      duty:
        label: The duty to stop, and costs
        heading: What you must do
        boxed: true
        if: {not: {happened: suspension_lifted}}
        text: >-
          Do not discharge until the suspension is lifted. If you do, the [town] may take whatever steps it finds
          necessary, and you will be responsible for their cost.
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
  suspension_lifting: {signers: *signers, facts: *emergency}
  termination_proposal:
    signers: *signers
    facts: &section {Section: § 194-10B}
    parts: {proposal: &required {required_by: 194-10B}, reasons: *required, ground: *required, petition: *required, show_cause: null}
  petition_hearing: {signers: *signers, facts: *section}
  petition_decision:
    signers: *signers
    facts: *section
    questions:
      finding: {type: choice, label: "Finding, if the petition is denied", choices: denial_grounds}
    parts:
      finding: &finding {required_by: 194-10B, keep: determines, text: "The [enforcer] determines as follows: [finding]."}
  termination_order:
    signers: *signers
    facts: *section
    parts:
      order: *required
      offense: *required
      reinstatement:
        text: >-
          You may petition the [enforcer] for reconsideration and a hearing, at [office address]. Access may be granted
          again on findings that the illicit discharge has ceased and that you have taken steps to keep it from recurring.
  reinstatement:
    signers: *signers
    facts: *section
    fixed: {ceased: "true", prevented: "true"}
    questions:
      basis: {help: "Say how it is known that the discharge has ceased, and what was done to keep it from recurring."}
    parts:
      approval: *required
      findings:
        required_by: 194-10B
        keep: [has ceased, recurring]
        text: The [enforcer] finds that the illicit discharge has ceased, and that you have taken steps to keep it from recurring.
    cautions:
      - text: This letter makes both findings that § 194-10B needs. If either cannot be made, deny reinstatement instead.
  reinstatement_denial:
    signers: *signers
    facts: *section
    questions:
      finding: {type: choice, label: Finding, required: true, choices: denial_grounds}
    parts: {denial: *required, finding: *finding}
