# Letters about advance notices, approvals and findings. A town names the section behind each required part.
# It also closes the finding, the denial and the revocation, so that a right to a hearing can come before the contact.

letters:
  dye_acknowledgment:
    label: Acknowledgment of a dye test
    title: Dye Test Notice Received
    event: dye_test_acknowledged
    served_by: letter_served
    blanks:
      date_of_your_notice: {day: {event: dye_test_noticed}}
      date_of_the_test: {value: {field: starts, of: dye_test_noticed}}
      last_day_of_testing: {value: {field: until, of: dye_test_noticed}}
      test: {value: {field: subject, of: dye_test_noticed}}
    facts:
      Property: "[property]"
      Date of the test: "[date of the test]"
      Last day of testing: "[last day of testing]"
      Test: "[test]"
    parts:
      received:
        label: The notice that was received
        text: On [date of your notice] the [town] received your notice of a dye test at [property] on [date of the test]. It is on file.
      authority: {label: What the ordinance allows}
      change:
        label: If the date changes
        text: The notice is for the days shown above. If they change, give us a new notice before you begin.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention file [case number].

  safety_approval:
    label: Safety approval
    title: Written Approval of a Discharge
    event: safety_approval_given
    served_by: letter_served
    questions:
      source: &source {type: choice, label: Source of the water, choices: discharge_sources, required: true}
      subject: {label: The discharge that is approved, required: true}
      reasons: {label: Why it is necessary, required: true}
      starts: &starts {type: date, label: First day, lies: ahead, help: Leave empty for the date of the letter.}
      until: &until {type: date, label: Last day, lies: ahead, help: Leave empty if it has no end.}
      conditions: &conditions {label: Conditions, help: Begin a line with a hyphen and a space to make a list.}
    blanks: &term
      first_day: {day: {first: [{field: starts}, this]}}
    facts: &covered
      Property: "[property]"
      Parcel: "[parcel]"
      Source: "[source]"
    parts:
      authority: {label: The approval}
      discharge: {label: The discharge, heading: What is approved, text: "[subject]"}
      reasons: {label: Why it is necessary, heading: Why it is necessary, text: "[reasons]"}
      term: &with_an_end
        label: The term
        heading: Term and conditions
        boxed: true
        if_known: until
        text: It is in force from [first day] through [until], unless it is revoked sooner.
      no_end: &without_an_end
        label: The term
        heading: Term and conditions
        boxed: true
        if: {field: until, stated: false}
        text: It is in force from [first day] until it is revoked.
      conditions: &on_conditions
        label: The conditions
        heading: Term and conditions
        if_known: conditions
        text: |-
          It is given on these conditions:

          [conditions]
      limits:
        label: What it does not cover
        heading: Term and conditions
        text: This approval covers only the discharge described above.
      contact: *contact

  permit_discharge_approval:
    label: Approval of a permitted discharge
    title: Written Approval to Discharge to the Storm Drains
    event: permit_discharge_approved
    served_by: letter_served
    questions:
      conditions: *conditions
    blanks:
      permit_number: {value: {field: permit_number, of: discharge_permit_filed}}
      source: {value: {field: source, of: discharge_permit_filed}}
      discharge: {value: {field: subject, of: discharge_permit_filed}}
      last_day_of_the_permit: {value: {field: until, of: discharge_permit_filed}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Permit: "[permit number]"
      Source: "[source]"
      Permit expires: "[last day of the permit]"
    parts:
      authority: {label: The approval}
      discharge: {label: The discharge, heading: What is approved, if_known: discharge, text: "[discharge]"}
      compliance:
        label: The need for full compliance
        heading: Term and conditions
        boxed: true
        keep: full compliance
        text: >-
          The discharge is exempt only while the permit is in effect and you are in full compliance with it and with
          every other law and regulation that applies.
      conditions: *on_conditions
      contact: *contact

  exemption:
    label: Explicit exemption
    title: Explicit Exemption
    event: exemption_granted
    served_by: letter_served
    questions:
      source: {type: choice, label: Source of the water, choices: discharge_sources, help: "If none is stated, all water from the property is exempt."}
      subject: {label: What is exempted, required: true}
      reasons: &reasons {label: Reasons, required: true}
      starts: *starts
      until: *until
      conditions: *conditions
    blanks: *term
    facts: *covered
    parts:
      authority: {label: The exemption}
      discharge: {label: What is exempted, heading: What is exempted, text: "[subject]"}
      reasons: &why {label: The reasons, heading: Reasons, text: "[reasons]"}
      term: *with_an_end
      no_end: *without_an_end
      conditions: *on_conditions
      limits:
        label: What it does not cover
        heading: Term and conditions
        text: This exemption covers only what is described above, and is from the [ordinance] only.
      contact: *contact

  contributor_finding:
    title: Finding About a Source of Pollutants
    event: contributor_found
    served_by: letter_served
    methods: &methods
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
      hand: {text: By hand delivery, in_person: true}
    questions:
      source: *source
      subject: {label: The pollutant, required: true, rows: 1}
      reasons: {label: What the finding rests on, required: true}
      until: *until
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Source: "[source]"
      Pollutant: "[subject]"
    parts:
      authority: {label: The finding}
      reasons: {label: What it rests on, heading: What the finding rests on, text: "[reasons]"}
      effect:
        label: What follows from it
        heading: What this means for you
        boxed: true
        text: >-
          The exemption that this source would otherwise have no longer applies. Keep it out of the storm drains. Once
          you have removed the pollutant, you may ask us to rescind this finding.
      term: {label: The term, heading: What this means for you, if_known: until, text: "The finding is in force through [until]."}

  finding_rescission:
    label: Rescission of a finding
    title: Finding Rescinded
    event: finding_rescinded
    served_by: letter_served
    questions:
      reasons: *reasons
    blanks:
      date_of_the_finding: {day: {event: contributor_found}}
      source: {value: {field: source, of: contributor_found}}
      pollutant: {value: {field: subject, of: contributor_found}}
    facts:
      Property: "[property]"
      Source: "[source]"
      Pollutant: "[pollutant]"
    parts:
      action:
        label: The rescission
        text: >-
          The finding of [date of the finding] about the source shown above is rescinded as of the date of this letter.
          Any exemption that the source has under the [ordinance] applies again.
      reasons: *why
      contact: *contact

  approval_denial:
    label: Denial of a request
    title: Request Denied
    event: approval_denied
    served_by: letter_served
    methods: *methods
    questions:
      reasons: *reasons
    blanks:
      date_of_your_request: {day: {event: approval_requested}}
      what_you_asked_for: {value: {field: approval, of: approval_requested}}
      what_you_proposed: {value: {field: subject, of: approval_requested}}
    facts:
      Property: "[property]"
      Asked for: "[what you asked for]"
      Received: "[date of your request]"
    parts:
      action:
        label: The denial
        text: The [town] denies your request of [date of your request]. The [ordinance] continues to apply to what you proposed.
      request: {label: What was proposed, heading: What you proposed, text: "[what you proposed]"}
      reasons: *why

  approval_revocation:
    label: Revocation
    title: Notice of Revocation
    event: approval_revoked
    served_by: letter_served
    methods: *methods
    questions:
      reasons: *reasons
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      action:
        label: The revocation
        text: >-
          The [town] revokes the approval or exemption that it gave you in writing on [date it was given], for
          [property]. It ends on the date of this letter.
      covered: {label: What it covered, heading: What it covered, if_known: what_it_covered, text: "[what it covered]"}
      reasons: *why
      effect:
        label: What follows from it
        heading: What this means for you
        boxed: true
        text: Stop whatever relied on it. The [ordinance] now applies to that in full.
