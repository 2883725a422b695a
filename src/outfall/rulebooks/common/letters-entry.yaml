# The town gives each letter the text and section of its part `authority`.
letters:
  entry_request:
    label: Request for entry
    title: Request to Enter and Inspect
    event: entry_requested
    served_by: letter_served
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      purpose:
        label: Purpose of the visit
        help: Say which parts of the property you need to see, and what you will do there. Do not say who complained.
        required: true
      proposed_time: {type: date, label: Time proposed for the visit, timed: true, lies: ahead}
      answer_by: {type: date, label: Answer wanted by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    facts: &facts {Property: "[property]", Parcel: "[parcel]"}
    parts:
      request:
        label: The request
        text: |-
          The [town] asks for your consent to come onto this property, for this purpose:

          [purpose]
      time: {label: The time proposed, if_known: proposed_time, text: "We propose to come on [proposed time]. If that does not suit you, tell us what would."}
      answer:
        label: How to answer
        heading: What we ask of you
        boxed: true
        text: >-
          Please sign the enclosed form and return it by [answer by]. Tell us of any security or safety rules that a
          visitor must follow.
      authority: &authority {label: The authority for it, heading: The law}
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
      consent:
        label: The consent form
        heading: Consent to Entry
        to_sign: [Days and times that suit you, Security or safety rules for visitors, "Name, and whether owner, tenant or operator", Phone, Signature and date]
        text: |-
          Case [case number]. Return this to the [department] at [office address], by [answer by].

          I own or control the property at [property]. I freely consent to the staff and agents of the [town] entering it for this purpose:

          [purpose]

          I have read the letter that came with this form. I understand that I do not have to sign it, that I may withdraw this consent by telling the [department], and that what is found may be used to enforce the [ordinance].

  warrant_request:
    label: Request to counsel for a warrant
    title: Request to Seek a Search Warrant
    event: warrant_requested
    to: counsel
    questions:
      counsel: {label: Counsel's name and address, help: As on an envelope., required: true, remembered: true}
      ground: {type: choice, label: Ground, choices: warrant_grounds, required: true}
      support:
        label: Facts that support it
        help: What staff saw for themselves, and when. For a routine program, say what it is and why this site is due.
        required: true
        noted_on: violation_found
      purpose: {label: What the warrant should allow, required: true, carried_from: entry_request}
      witness: {label: Who can swear to these facts, required: true, rows: 1}
    blanks:
      date_of_the_refusal: {time: &refusal {event: entry_refused, pick: last}}
      account_of_the_refusal: {value: {field: account, of: *refusal}}
      history: {summary: history}
    facts: {<<: *facts, Owner: "[owner]", Respondent: "[respondent]", Their address: "[respondent address]"}
    parts:
      request:
        label: The request
        text: |-
          Please apply to a court for a warrant to enter this property. It should allow the following:

          [purpose]
      refusal:
        label: The refusal
        heading: The refusal
        if_known: date_of_the_refusal
        text: |-
          Our record for [date of the refusal] reads:

          [account of the refusal]
      ground:
        label: The ground and the facts
        heading: The ground
        text: |-
          [ground].

          [support]

          Who can swear to this: [witness].
      authority: *authority
      history: {label: The history, heading: History of the case, if_known: history, text: "[history]"}
      contact: *contact
    afterwards: Send it to counsel only. Do not enter until the warrant is granted and recorded.
