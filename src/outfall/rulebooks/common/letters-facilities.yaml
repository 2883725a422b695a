# The town gives each letter the text and section of its part `authority`.
letters:
  equipment:
    label: Notice of required equipment
    title: Required Monitoring Equipment
    event: equipment_required
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      need: {label: Why it is needed, required: true, rows: 3}
      equipment: {label: Equipment and where it goes, required: true}
      done_by: {type: date, label: To be installed by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    facts: &facts {Property: "[property]", Parcel: "[parcel]"}
    parts:
      authority: &authority {label: The authority for it}
      reason: {label: Why it is required, heading: Why, text: "[need]"}
      equipment:
        label: The equipment and the date for it
        heading: What you must do
        text: |-
          Install this by [done by]:

          [equipment]
      upkeep:
        label: Upkeep and calibration
        heading: What you must do
        text: >-
          You must keep the equipment safe and in working order at all times, at your own expense. Any device that
          measures the flow or quality of stormwater must be calibrated so that it reads true. Tell us when it is
          installed, and send us the record of each calibration.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  permit_proof:
    label: Demand for proof of permit compliance
    title: Proof of Permit Compliance Required
    event: permit_proof_demanded
    served_by: letter_served
    methods: *methods
    questions:
      activity: {type: choice, label: What the permit covers, choices: permit_activities, required: true}
      proof:
        label: Proof that the town will accept
        help: Such as the notice of coverage, the pollution prevention plan and recent inspection reports.
        required: true
      done_by: {type: date, label: To be received by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    facts: {<<: *facts, Permit for: "[activity]"}
    parts:
      authority: *authority
      proof:
        label: The proof and the date for it
        heading: What you must send
        boxed: true
        text: |-
          We must receive the following by [done by], at [office address]:

          [proof]
      answer: {label: What happens next, heading: What happens next, text: We will tell you whether we accept it.}
      contact: *contact

  permit_proof_accepted:
    label: Acceptance of proof of permit compliance
    title: Proof of Permit Compliance Accepted
    event: permit_proof_accepted
    served_by: letter_served
    methods: *methods
    blanks: &received
      date_the_proof_was_received: {day: {event: permit_proof_received, pick: last}}
      permit_number: {value: {field: permit_number, of: {event: permit_proof_received, pick: last}}}
    facts: &permit {<<: *facts, Permit: "[permit number]"}
    parts:
      decision:
        label: The decision
        text: >-
          The [town] accepts the proof of compliance with your stormwater permit that it received on
          [date the proof was received]. You must go on keeping all of the permit's terms. This letter does not allow
          any discharge that the [ordinance] prohibits.
      contact: *contact

  permit_proof_rejected:
    label: Refusal of proof of permit compliance
    title: Proof of Permit Compliance Not Accepted
    event: permit_proof_rejected
    served_by: letter_served
    methods: *methods
    questions:
      lacking: {label: What it lacks, required: true}
      done_by: {type: date, label: Better proof to be received by, required: true, lies: ahead}
    blanks: *received
    facts: *permit
    parts:
      decision:
        label: The decision and its reasons
        text: |-
          The [town] cannot accept the proof of compliance with your stormwater permit that it received on [date the proof was received], for this reason:

          [lacking]
      deadline: {label: The new date, heading: What you must send, boxed: true, text: "We must receive proof that puts this right by [done by], at [office address]."}
      authority: *authority
      contact: *contact
