# The town gives each letter the text and section of its part `authority`.
letters:
  practices:
    label: Notice of required practices
    title: Required Best Management Practices
    event: practices_required
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      observed: &observed
        label: Why they are needed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      practices: {label: Practices required, offers: practices, required: true}
      done_by: {type: date, label: To be in place by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    facts: &facts {Property: "[property]", Parcel: "[parcel]"}
    parts:
      authority: &authority {label: The authority for it}
      reason: &reason {label: Why it is required, heading: Why, text: "[observed]"}
      practices:
        label: The practices and the date for them
        heading: What you must do
        text: |-
          Put these practices in place by [done by], at your own expense, and keep them up:

          [practices]
      check:
        label: How it is checked
        heading: What happens next
        text: Tell us when they are in place, and we will come to check. Not using them is a violation.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  reports:
    label: Notice of required reports
    title: Required Monitoring and Reports
    event: reports_required
    served_by: letter_served
    methods: *methods
    questions:
      observed: *observed
      monitoring:
        label: What to monitor and report
        help: Say where to sample, for what, and by whom the analysis must be done.
        required: true
      first_due: {type: date, label: First report due, required: true, lies: ahead}
      frequency:
        type: choice
        label: How often
        required: true
        choices: {once: Once only, weekly: Every week, monthly: Every month, quarterly: Every three months, yearly: Every year}
    facts: {<<: *facts, Reports: "[frequency]"}
    parts:
      authority: *authority
      reason: *reason
      monitoring: {label: What is to be monitored, heading: What you must monitor and report, text: "[monitoring]"}
      once:
        label: The date for the report
        heading: When to report
        boxed: true
        when: {frequency: once}
        text: We must receive your report by [first due], at [office address].
      recurring:
        label: The dates for the reports
        heading: When to report
        boxed: true
        when: {frequency: [weekly, monthly, quarterly, yearly]}
        text: |-
          We must receive your first report by [first due], at [office address].

          [frequency] after that date another is due, until we tell you in writing that you may stop.
      contact: *contact

  reports_ended:
    label: Release from monitoring reports
    title: Monitoring Reports No Longer Required
    event: reports_ended
    served_by: letter_served
    methods: *methods
    blanks:
      date_they_were_required: {day: &required {event: reports_required, above: this}}
      monitoring: {value: {field: monitoring, of: *required}}
    facts: *facts
    parts:
      release:
        label: What is no longer required
        text: |-
          You may stop the monitoring and reports that the [town] required of you on [date they were required]:

          [monitoring]

          This does not end any other requirement, notice or order.
      contact: *contact
    cautions:
      - text: Any of these reports that are still owed, overdue ones too, will no longer be needed.
