# The town gives the parts `injunction`, `civil` and `prosecution` their text and section.
letters:
  referral:
    label: Referral to counsel
    title: Referral for Court Action
    event: referred_to_counsel
    to: counsel
    questions:
      counsel: {label: Counsel's name and address, help: As on an envelope., required: true, remembered: true}
      seeks: {type: choice, label: Action, help: "For more than one, write a referral for each.", choices: actions, required: true}
      violations: {label: What is violated, ticks: violations, required: true, carried_from: notice}
      observed: {label: What was observed, required: true, noted_on: [violation_found, reinspected]}
      relief: {label: What the court should be asked for, required: true}
      witnesses: {label: Witnesses and evidence, help: "Who saw what, and which photos or samples there are.", rows: 3}
      answer_by: {type: date, label: Answer wanted by, lies: ahead}
    blanks:
      history: {summary: history}
      exposure: {summary: exposure}
      deadlines: {summary: deadlines}
      weak_points: {summary: faults}
    facts: {Respondent: "[respondent]", Their address: "[respondent address]", Property: "[property]", Parcel: "[parcel]", Owner: "[owner]"}
    parts:
      injunction: {label: The request and the authority for it, when: {seeks: injunction}}
      civil: {label: The request and the authority for it, when: {seeks: civil}}
      prosecution: {label: The request and the authority for it, when: {seeks: prosecution}}
      relief: {label: The relief wanted, heading: What we want from the court, boxed: true, text: "[relief]"}
      violation:
        label: The violation
        heading: The violation
        text: |-
          [observed]

          This violates the [ordinance] as follows:
          [violations]
      witnesses: {label: Witnesses and evidence, heading: Witnesses and evidence, if_known: witnesses, text: "[witnesses]"}
      history: {label: The history, heading: History of the case, if_known: history, text: "[history]"}
      exposure:
        label: The exposure
        heading: Exposure
        if_known: exposure
        text: |-
          As of [date of this letter]. A range is what the record could support, not what has been imposed.
          [exposure]
      no_exposure: {label: The limits of these figures, heading: Exposure, text: Penalties and costs that are not on the case's record are not counted here.}
      deadlines: {label: Deadlines still running, heading: Deadlines still running, if_known: deadlines, text: "[deadlines]"}
      weak_points: {label: Weak points in the record, heading: Weak points in the record, if_known: weak_points, text: "[weak points]"}
      answer: {label: The date for an answer, heading: Next steps, if_known: answer_by, text: "Please tell us by [answer by] whether you will file."}
      contact:
        label: Whom to contact
        heading: Next steps
        text: Send us the docket number and each court date. Contact the [department] at [contact], and mention case [case number].
    afterwards: Send it to counsel only, with the case's record. It is not for the respondent.
