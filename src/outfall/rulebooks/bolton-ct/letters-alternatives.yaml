letters:
  compensatory_action:
    label: Notice of compensatory action
    title: Compensatory Action
    event: compensatory_action_imposed
    served_by: letter_served
    methods:
      first_class_mail: {text: By first-class mail, mailed: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      hand: {text: By hand delivery, in_person: true}
    questions:
      instead_of:
        label: What it takes the place of
        help: 'It ends the sentence "This takes the place of…", such as: a citation and fine for the discharge.'
        required: true
        rows: 2
      activities: {label: What they are to do, required: true, each: activity_assigned, row: "[activity], by [date]. [details]"}
    blanks:
      date_found: {day: {event: violation_found}}
      date_of_the_notice: {day: {event: notice_issued}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Found on: "[date found]"
      Notice dated: "[date of the notice]"
    parts:
      action:
        label: The action, and what it replaces
        required_by: "17"
        keep: compensatory action
        text: >-
          For your violation of its [ordinance], the [town] imposes a compensatory action under § 17. This takes the
          place of [instead of].
      activities:
        label: The activities
        heading: What you must do
        boxed: true
        required_by: "17"
        text: "[activities]"
      otherwise:
        label: What happens otherwise
        heading: What happens next
        text: >-
          Tell us when each is done. The violation itself must still be corrected. If you do not do what is listed, the
          Town may withdraw this alternative and use the ordinance's other remedies.
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
