# The notice of a hearing. A town adds who hears it, what it is about and what will happen there.
letters:
  hearing_notice:
    label: Notice of hearing
    title: Notice of Hearing
    event: hearing_scheduled
    served_by: hearing_notice_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      date: {type: date, label: Date and time of the hearing, required: true, timed: true, lies: ahead}
      place: {label: Place of the hearing, required: true, remembered: true, rows: 1, help: The room and the street address.}
    blanks:
      earlier_date:
        value: {field: date, of: {event: hearing_scheduled, repeats: this, order: before, pick: last}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      opening: {label: What will be heard, text: You asked for a hearing.}
      setting:
        label: The time and place
        heading: Time and place
        boxed: true
        text: |-
          Date and time: [date]
          Place: [place]
      moved:
        label: That an earlier date is replaced
        heading: Time and place
        if_known: earlier_date
        text: This replaces the hearing that was set for [earlier date].
      procedure: {label: What happens at the hearing, heading: At the hearing, text: You will have the chance to be heard.}
      contact:
        label: Whom to contact
        heading: Questions
        text: >-
          If you cannot come, need an interpreter or other help to take part, or wish to withdraw, tell us at once at
          [contact]. Mention case [case number].
