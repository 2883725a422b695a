# Referral to counsel, and what a court makes of it. The town gives the list `actions`, which must hold `prosecution`.
# The courts set every date here.

events:
  referred_to_counsel:
    label: Referred to counsel
    action: Refer the case to counsel
    topic: Counsel and court
    after: reinspected
    presumed: false
    fields:
      seeks: &seeks {type: choice, label: Action, choices: actions, required: true}
      answer_by: {type: date, label: Answer wanted by, lies: ahead}
  referral_declined:
    label: Referral declined or taken back
    action: Record that counsel will not file
    topic: Counsel and court
    after: reinspected
    follows: referred_to_counsel
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices: {declined: Counsel declined, settled: Settled before filing, recalled: The referral was taken back}
  action_filed:
    label: Filed in court
    action: Record the filing in court
    topic: Counsel and court
    after: reinspected
    follows: referred_to_counsel
    fields:
      seeks: *seeks
      court: {type: text, label: Court, required: true}
      docket_number: {type: text, label: Docket number}
    match: seeks
  court_date_held:
    label: Court date held
    action: Record what happened in court
    topic: Counsel and court
    after: reinspected
    follows: action_filed
    fields:
      result: {type: text, label: What happened, required: true, rows: 3}
  court_date_set:
    label: Court date set
    action: Record a court date
    topic: Counsel and court
    after: reinspected
    follows: action_filed
    fields:
      date: {type: date, label: Court date, required: true, timed: true, lies: ahead}
      purpose: {type: text, label: What it is for, help: "Such as an arraignment, a hearing or the trial.", required: true}
      replaces: {type: flag, label: "Does this replace a date set earlier?"}
  injunction_granted:
    label: Injunction granted
    action: Record an injunction
    topic: Counsel and court
    help: Attach the court's order.
    after: reinspected
    follows: action_filed
    fields:
      term: {type: choice, label: Kind, required: true, choices: {preliminary: Temporary or preliminary, permanent: Permanent}}
      terms: &terms {type: text, label: Terms, required: true, rows: 4}
      done_by: &done_by {type: date, label: To be carried out by, lies: ahead, help: Only if a date was set.}
  action_ended:
    label: Court case ended
    action: Record another outcome
    topic: Counsel and court
    after: reinspected
    follows: action_filed
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices:
          denied: Injunction denied
          settled: Settled
          won: Judgment for the municipality
          lost: Judgment for the respondent
          acquitted: Acquitted
          dismissed: Dismissed
          withdrawn: Withdrawn
      terms: {<<: *terms, required: false}
      done_by: *done_by
  court_terms_checked:
    label: Compliance with the court's terms checked
    action: Record a check of the court's terms
    topic: Counsel and court
    help: If they are not kept, tell counsel.
    after: reinspected
    follows: action_filed
    field_work: true
    fields:
      kept: {type: flag, label: "Have the terms been carried out?", required: true}
    suggest:
      all:
        - {clock: obey_court, status: overdue}
        - {not: {happened: {event: court_terms_checked, if: {time: this, after: {clock: obey_court}}}}}
  conviction_entered:
    label: Convicted in court
    action: Record a conviction
    topic: Counsel and court
    help: A conviction counts as a prior offense in this person's later cases.
    after: reinspected
    fields:
      offense_date: {type: date, label: Date of the offense, lies: behind, help: Leave empty for the day the violation was found.}
      sentence: {type: text, label: Sentence, rows: 2}

clocks:
  await_counsel:
    label: Hear from counsel about the referral
    party: town
    starts: referred_to_counsel
    due: {field: answer_by}
    met_by: {event: [action_filed, referral_declined], under: this}
    moot_by: &convicted {event: conviction_entered, shared: true, if: {field: seeks, of: {event: [action_filed, referred_to_counsel]}, is: prosecution}}
  attend_court:
    label: Be in court
    kind: appointment
    party: town
    starts: court_date_set
    detail: purpose
    due: {field: date}
    met_by: court_date_held
    moot_by:
      - {event: court_date_set, where: {replaces: true}, order: after}
      - {event: action_ended, shared: true}
      - {event: injunction_granted, where: {term: permanent}, shared: true}
      - *convicted
  obey_court:
    label: Carry out the court's terms
    party: respondent
    starts: {event: [injunction_granted, action_ended], if: {field: done_by, stated: true}}
    due: {field: done_by}
    met_by: {event: court_terms_checked, where: {kept: true}, shared: true}
    moot_by:
      - {event: action_ended, where: {outcome: [denied, lost, dismissed, withdrawn]}, order: after, shared: true}
      - {event: [injunction_granted, action_ended], if: {field: done_by, stated: true}, order: after, shared: true}

tracks:
  court:
    label: Counsel and court
    group: court
    text: Refer the case to counsel for an injunction, a civil action or prosecution, and follow it to its outcome.
    stages:
      referred: {step: referred_to_counsel, opens: true, note: "The letter sets out the history, the exposure and any weak points in the record."}
      filed: {step: action_filed, opens: true}
      declined: {step: referral_declined, optional: true, if: {not: {happened: {event: action_filed, under: this}}}}
      date: {step: court_date_set, if: &filed {happened: action_filed}, note: Each date shows on Today.}
      held: {step: court_date_held, optional: true, if: {happened: court_date_set}}
      injunction: {step: injunction_granted, optional: true, if: {all: [*filed, {not: {field: seeks, is: prosecution}}]}}
      convicted: {step: conviction_entered, optional: true, if: {field: seeks, is: prosecution}}
      ended: {step: action_ended, optional: true, if: *filed, label: "Denied, settled, acquitted or otherwise ended"}
      checked: {step: court_terms_checked, optional: true, if: {happened: {event: [injunction_granted, action_ended]}}}
    ended:
      any:
        - {happened: {event: [referral_declined, action_ended], under: this}}
        - {happened: {event: injunction_granted, where: {term: permanent}, under: this}}
        - all: [{field: seeks, is: prosecution}, {happened: {event: conviction_entered, order: after}}]
