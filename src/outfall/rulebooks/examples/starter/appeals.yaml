include: [common/hearings, common/letters-hearings]

events:
  appeal_filed:
    label: Appeal filed
    action: Record an appeal
    topic: Appeal
    follows: notice_issued
    sent_in:
      label: An appeal of the notice
      filing: An appeal must be in writing (§ 8(a)). Deliver it on paper too, before your time runs out.
  hearing_held:
    label: Hearing held
    action: Record the hearing
    topic: Appeal
    follows: appeal_filed
  appeal_decided:
    label: Appeal decided
    action: Record the decision
    topic: Appeal
    follows: hearing_held
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices: {affirmed: The notice stands, reversed: The notice is reversed}
    annuls: {field: outcome, is: reversed}   # A reversal takes down the notice, with its deadlines and fines.

  # These come from common/hearings, and need their place in the procedure.
  court_review_filed: {after: appeal_filed}
  appeal_withdrawn: {after: appeal_decided, follows: appeal_filed}
  hearing_scheduled:
    follows: appeal_filed
    fields:
      date: {latest: {clock: hold_hearing}}  # The form shows the last lawful day.
    suggest: {all: [{clock: hold_hearing, status: [open, overdue]}, {not: {happened: hearing_scheduled}}]}

clocks:
  appeal:
    label: Appeal the notice
    party: respondent
    kind: right                   # A right lapses. A duty becomes overdue.
    cite: 8(a)
    starts: notice_issued
    due: {count: 15 days}
    met_by: appeal_filed
  hold_hearing:
    label: Hold the hearing
    party: town
    cite: 8(b)
    starts: appeal_filed
    due: {count: 30 days}
    met_by: hearing_held
    moot_by: appeal_withdrawn
  decide:
    label: Decide the appeal
    party: town
    cite: 8(c)
    starts: hearing_held
    due: {count: 10 days}
    met_by: appeal_decided
    moot_by: appeal_withdrawn
  hearing_day: {cite: 8(b), met_by: hearing_held}
  answer_in_court: {cite: The court's rules}

# A page for the appeal, with its steps in order.
tracks:
  appeal:
    label: Appeal
    group: hearings
    cite: "8"
    text: Whoever is sent a notice of violation may appeal it to the Board of Appeals.
    stages:
      filed: {step: appeal_filed, opens: true}
      scheduled: {step: hearing_scheduled}
      notice: {step: hearing_notice_served}
      held: {step: hearing_held}
      decided: {step: appeal_decided}
      withdrawn: {step: appeal_withdrawn, optional: true}
    ended: {happened: {event: [appeal_decided, appeal_withdrawn], under: this}}
  court_review:
    cite: "8"
    text: The ordinance says nothing of going to court. If someone does, record it here and ask the town attorney.

# The clerk's list under Hearings.
hearings:
  appeal:
    label: Appeal of a notice of violation
    before: Board of Appeals
    cite: 8(b)
    track: appeal
    opened_by: appeal_filed
    phases:
      - {after: appeal_filed, state: to_schedule, next: hearing_scheduled, clock: hold_hearing}
      - {after: hearing_scheduled, state: coming, next: hearing_held, notice: hearing_notice_served}
      - {after: hearing_held, state: to_decide, next: appeal_decided, clock: decide}
    ended_by: [appeal_decided, appeal_withdrawn]

letters:
  hearing_notice:
    parts:
      opening: {text: "The [appeals body] will hear your appeal of the notice of violation for [property] (§ 8(b))."}
  decision:
    label: Decision on an appeal
    title: Decision on Your Appeal
    event: appeal_decided
    served_by: letter_served
    methods:
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    office: Board of Appeals      # It comes from the board, not from the department.
    signed_by: signer
    questions:
      outcome: {type: choice, label: Outcome, required: true, choices: {affirmed: The notice stands, reversed: The notice is reversed}}
      reasons: {label: The board's reasons, required: true}
      signer: {label: Who signs for the board, required: true, remembered: true, rows: 2}
    blanks:
      date_of_the_hearing: {day: {event: hearing_held}}
    facts: {Property: "[property]", Heard on: "[date of the hearing]"}
    parts:
      affirmed:
        label: That the notice stands
        when: {outcome: affirmed}
        text: The [appeals body] has decided that the notice of violation stands. You must comply with it.
      reversed:
        label: That the notice is reversed
        when: {outcome: reversed}
        text: The [appeals body] has reversed the notice of violation. You need do nothing more about it.
      reasons: {label: The reasons, heading: Reasons, required_by: 8(c), text: "[reasons]"}
