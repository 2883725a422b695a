include: common/letters-approvals

letters:
  dye_acknowledgment:
    signers: &signers Superintendent
    parts:
      authority:
        text: >-
          Dye testing is exempt when Public Works is told before the test, unless it is a significant contributor of a
          pollutant (§ 231-7D(15)).
  safety_approval:
    signers: *signers
    parts:
      authority:
        required_by: 231-7D(17)
        keep: [approves in advance, necessary to protect]
        text: >-
          The [department] approves in advance the discharge described below, as necessary to protect public health,
          safety, welfare or the environment (§ 231-7D(17)).
      discharge: {required_by: 231-7D(17)}
      limits:
        text: >-
          This approval covers only the discharge described above, and only while it is not a significant contributor
          of a pollutant to the storm drains (§ 231-7D).
  permit_discharge_approval: null
  exemption: null
  obstruction_approval:
    label: Approval to obstruct
    title: Written Approval to Obstruct a Storm Drain
    event: obstruction_approved
    served_by: letter_served
    signers: *signers
    questions:
      subject: {label: The obstruction that is approved, required: true}
      starts: {type: date, label: First day, lies: ahead, help: Leave empty for the date of the letter.}
      until: {type: date, label: Last day, lies: ahead, help: Leave empty if it has no end.}
      conditions: {label: Conditions, help: Begin a line with a hyphen and a space to make a list.}
    blanks:
      first_day: {day: {first: [{field: starts}, this]}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      authority:
        label: The approval
        required_by: 231-7C
        keep: approves in advance
        text: >-
          The [town] approves in advance the obstruction of, or interference with, its storm drain system that is
          described below (§ 231-7C).
      obstruction: {label: The obstruction, heading: What is approved, required_by: 231-7C, text: "[subject]"}
      term:
        label: The term
        heading: Term and conditions
        boxed: true
        if_known: until
        text: It is in force from [first day] through [until], unless it is revoked sooner. Restore the normal flow by then.
      no_end:
        label: The term
        heading: Term and conditions
        boxed: true
        if: {field: until, stated: false}
        text: It is in force from [first day] until it is revoked.
      conditions:
        label: The conditions
        heading: Term and conditions
        if_known: conditions
        text: |-
          It is given on these conditions:

          [conditions]
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention file [case number].
  contributor_finding:
    label: Finding of significant contribution
    signers: *signers
    questions: &filing
      commission_address:
        label: Address of the Commission's office
        help: A request for a hearing must be filed there (§ 231-13C(2)).
        remembered: true
        rows: 1
    blanks:
      seventh_working_day: &seventh {day: {count: 7 business days}}
    parts:
      authority:
        text: >-
          The [department] finds that the source shown above, at [property], is a significant contributor of a
          pollutant to the municipal storm drain system (§ 231-7D).
      hearing: &hearing
        label: The right to a hearing
        heading: Your right to a hearing
        if: {reading: hearing_window, is: later}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this letter is served on you, or by [seventh working day],
          whichever is later (§ 231-13C).
      hearing_from_service: &from_service
        label: The right to a hearing
        heading: Your right to a hearing
        if: {reading: hearing_window, is: from_service}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this letter is served on you (§ 231-13C).
      hearing_from_issue: &from_issue
        label: The right to a hearing
        heading: Your right to a hearing
        if: {reading: hearing_window, is: from_issue}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office by [seventh working day] (§ 231-13C).
      where_to_file: &where_to_file
        label: Where to file
        heading: Your right to a hearing
        if_known: commission_address
        text: The Commission's office is at [commission address].
      contact: *contact
    afterwards: &to_count_it
      - If they ask for a hearing, choose "All steps" on the file. Record this letter as an order, of the kind "Another decision", then its service and their request (§ 231-13C).
  finding_rescission:
    signers: *signers
  approval_denial:
    signers: *signers
    questions: *filing
    blanks:
      seventh_working_day: *seventh
    parts: &closing
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it
  approval_revocation:
    signers: *signers
    questions: *filing
    blanks:
      date_it_was_given:
        day: &revoked
          event: [safety_approval_given, obstruction_approved]
          # The one under which this revocation, the latest of all, falls.
          if: {happened: {event: approval_revoked, under: this, if: {not: {happened: {event: approval_revoked, order: after}}}}}
      what_it_covered: {value: {field: subject, of: *revoked}}
      seventh_working_day: *seventh
    parts: *closing
    afterwards: *to_count_it
