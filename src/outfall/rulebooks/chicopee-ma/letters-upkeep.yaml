letters:
  as_built_return:
    label: Return of as-built plans
    title: As-Built Plans Returned
    event: as_built_returned
    served_by: letter_served
    signers: Superintendent
    questions: &lacking
      lacking: {label: What must be put right, required: true}
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      decision:
        label: The decision
        required_by: 231-6C(1)
        text: |-
          The [department] returns the as-built plans for [property], for these reasons:

          [lacking]
      duty:
        label: What is required
        heading: What to send
        text: >-
          Certified as-built plans are due within three months after construction and land disturbance are complete
          (§ 231-6C(1)). They must come from a registered professional engineer, a surveyor or a certified professional
          in erosion and sediment control. They must show every stormwater system, with its underground parts, and the
          impervious and pervious areas. Note any discrepancy from the approved plan in the cover letter.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention number [case number].

  certification_request:
    label: Request for the yearly certification
    title: Yearly Stormwater Maintenance Certification
    event: certification_requested
    served_by: letter_served
    signers: Superintendent
    questions:
      due_on: {type: date, label: The certification that is due on, required: true, suggest: {clock: certify_maintenance}}
      schedule: &schedule {label: The practices and their maintenance schedule, rows: 6, drawn_from: schedule}
    facts: {<<: *facts, Due date: "[due on]"}
    parts:
      request:
        label: The request
        required_by: 231-6B(3)(a)
        text: >-
          The [enforcer] requires a certification each year that the stormwater system at [property] has been properly
          operated and maintained (§ 231-6B(3)(a)).
      what:
        label: What to send
        heading: What to send
        boxed: true
        required_by: 231-6B(3)(a)
        keep: [12 months, authorized agent]
        text: >-
          The due date is [due on]. Describe the work done over the last 12 months. The person named as responsible for
          operation and maintenance, or their authorized agent, must sign. You may use the attached form. Send it to
          [office address].
      late:
        label: That it is overdue
        heading: What to send
        if: {passed: {field: due_on}}
        text: That date has passed. Anyone over 30 days late may be named in the newspaper (§ 231-28D).
      contact:
        label: Whom to contact
        text: If you have a question, or the property has been sold, contact the [department] at [contact].
      reminders:
        label: The owner's other duties
        heading: Certification of maintenance
        text: |-
          Keep a copy of this page. As the owner you must also:

          - Keep records of all inspections, maintenance and repairs for at least five years (§ 231-6B(4)).
          - Give the operation and maintenance plan to everyone who does the work (§ 231-6B(5)).
          - Tell any prospective owner what the stormwater management plan requires (§ 231-6B(6)).
      schedule:
        label: The schedule
        heading: Certification of maintenance
        if_known: schedule
        text: |-
          The maintenance schedule on file is:

          [schedule]
      form:
        label: The form to sign
        heading: Certification of maintenance
        text: >-
          For [property], number [case number], due [due on]. I am the person named as responsible for operating and
          maintaining this stormwater system, or their authorized agent. I certify that the work listed here, or on the
          attached sheets, was done over the last 12 months.
        to_sign: [Inspections and their dates, Maintenance and its dates, Repairs and their dates, Name and title, Signature, Date]

  certification_return:
    label: Return of a yearly certification
    title: Maintenance Certification Returned
    event: certification_returned
    served_by: letter_served
    signers: Superintendent
    questions: *lacking
    facts: *facts
    parts:
      decision:
        label: The decision
        required_by: 231-6B(3)(a)
        text: |-
          The [department] returns the yearly maintenance certification for [property]. It does not count as submitted until this is put right (§ 231-6B(3)(a)):

          [lacking]
      contact: *contact

  upkeep_records_request:
    label: Request for maintenance records
    title: Request for Stormwater Maintenance Records
    event: upkeep_records_requested
    served_by: letter_served
    signers: Superintendent
    questions:
      done_by: {type: date, label: To be received by, required: true, lies: ahead, help: "The chapter sets no period, so allow a reasonable one."}
    blanks:
      five_years_ago: {day: {count: 5 years, before: this, moves: false}}
    facts: *facts
    parts:
      authority:
        label: The duty to keep records
        required_by: 231-6B(4)
        keep: five years
        text: >-
          You must keep records of all inspections, maintenance and repairs of the stormwater system at [property] for
          at least five years, and make them available to the [enforcer] on request (§ 231-6B(4)).
      what:
        label: What to send
        heading: What to send
        boxed: true
        text: >-
          By [done by], send copies of those made since [five years ago], with the receipts for inspection and cleaning
          services, to [office address].
      contact: *contact

  new_owner:
    label: Letter to a new owner
    title: Stormwater Duties of a New Owner
    event: new_owner_notified
    served_by: letter_served
    signers: Superintendent
    questions:
      schedule: *schedule
    facts: *facts
    parts:
      authority:
        label: Why the duties bind them
        required_by: 231-6A(2)
        keep: later owner
        text: >-
          Our records show that you are now responsible for [property], which has a private stormwater system. The duty
          to inspect and maintain it lasts for the life of the system, and binds every later owner (§ 231-6A).
      duties:
        label: The duties
        heading: What you must do
        required_by: 231-6B
        keep: [five years, prospective owner]
        text: |-
          - Keep the system in good condition and repair it promptly, as the approved plans provide (§ 231-6B(1)).
          - Let the City inspect it at reasonable times (§ 231-6A(2)).
          - Keep records of all inspections, maintenance and repairs for at least five years (§ 231-6B(4)).
          - Give the operation and maintenance plan to everyone who does the work (§ 231-6B(5)).
          - Tell any prospective owner what the stormwater management plan requires (§ 231-6B(6)).
      certification:
        label: The yearly certification
        heading: What you must do
        if: {happened: {event: certification_required, if: {not: {happened: {event: certification_ended, under: this}}}}}
        text: You must also certify each year what maintenance was done (§ 231-6B(3)(a)).
      schedule: {label: The schedule, heading: The maintenance schedule, if_known: schedule, text: "[schedule]"}
      contact: *contact

  repair_notice:
    label: Notice to repair
    title: Notice to Repair a Stormwater System
    event: repair_notice_issued
    served_by: maintenance_notice_served
    signers: Superintendent
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      work: {label: What must be repaired, required: true}
    blanks:
      period_to_repair: {period: repair}
    facts: *facts
    parts:
      authority:
        label: The duty
        text: >-
          The stormwater system at [property] must be kept in good condition and promptly repaired (§ 231-6A(1),
          § 231-6B(1)). The [enforcer] finds that it needs work.
      work:
        label: The work and the time for it
        heading: What you must do
        boxed: true
        required_by: 231-6A(3)
        text: |-
          Do the following within [period to repair] after this notice is handed or mailed to you, and tell us when it is done:

          [work]
      otherwise:
        label: What happens otherwise
        heading: If you do not
        required_by: 231-6A(3)
        keep: assessed
        text: >-
          If satisfactory corrections are not made in that time, the [department] may do all the work needed to put the
          system in proper working condition. The owner will be assessed its cost and any penalties (§ 231-6A(3)).
      contact: *contact

  bill:
    parts:
      repair:
        label: The ground for billing a repair
        heading: The City's repair
        if: {happened: city_repair_made}
        text: >-
          The stormwater system was not repaired within 30 days after the notice, so the [department] did the work. Its
          cost is assessed to the owner under § 231-6A(3).
