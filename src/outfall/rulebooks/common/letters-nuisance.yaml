# The town gives each letter the text and section of its part `authority`.
letters:
  nuisance_notice:
    label: Notice to abate a nuisance
    title: Notice to Abate a Nuisance
    event: nuisance_notice_issued
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      work: {label: What must be done, required: true}
      done_by: {type: date, label: To be done by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    blanks: &blanks
      date_of_the_determination: {day: &found {event: nuisance_found, annulled: false, pick: last}}
      condition: {value: {field: condition, of: *found}}
    facts: &facts {Property: "[property]", Parcel: "[parcel]"}
    parts:
      determination: &determination
        label: The determination
        text: |-
          On [date of the determination] the [town] determined that this condition violates its [ordinance], and so is a nuisance:

          [condition]
      work:
        label: The work and the date for it
        heading: What you must do
        boxed: true
        text: |-
          Abate the nuisance by [done by], as follows:

          [work]
      authority: &authority {label: The authority for it and who pays, heading: If you do not}
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Tell us when the work is done. Contact the [department] at [contact], and mention case [case number].

  summary_abatement:
    label: Notice of summary abatement
    title: Notice of Summary Abatement
    event: summary_abatement_ordered
    served_by: letter_served
    methods: *methods
    questions:
      work: {label: What the town will do, required: true, carried_from: nuisance_notice}
      urgency: {label: Why it cannot wait, required: true}
    blanks: *blanks
    facts: *facts
    parts:
      determination: *determination
      work: {label: The work, heading: What we will do, boxed: true, text: "[work]"}
      urgency: {label: Why it cannot wait, heading: Why it cannot wait, text: "[urgency]"}
      authority: {<<: *authority, heading: Who pays}
      contact: {<<: *contact, text: "Contact the [department] at [contact], and mention case [case number]."}
    cautions:
      - text: The section allows summary abatement but says nothing of entering private land. Ask counsel before anyone goes in without consent.
