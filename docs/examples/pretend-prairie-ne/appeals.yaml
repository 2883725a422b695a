include: [common/hearings, common/letters-hearings]

events:
  appeal_filed:
    label: Appeal filed
    action: Record an appeal
    topic: Appeal
    follows: notice_issued
    sent_in:
      label: An appeal of the notice
      filing: An appeal must be in writing (§ 52.07(A)). Deliver it on paper too, before your time runs out.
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
      date: {earliest: {clock: hold_hearing}, latest: {clock: hold_hearing}}   # Only that meeting is lawful.
    suggest: {all: [{clock: hold_hearing, status: [open, overdue]}, {not: {happened: hearing_scheduled}}]}

meetings:
  council: {label: meeting of the City Council, weekday: tuesday, weeks: [2, 4], at: "6:30 pm"}

clocks:
  appeal:
    label: Appeal the notice
    party: respondent
    kind: right                   # A right lapses. A duty becomes overdue.
    cite: 52.07(A)
    starts: notice_served
    once_per: notice_issued
    due: {count: 7 business days, from: {moment: receipt}, at: "4:30 pm"}
    met_by: appeal_filed
  hold_hearing:
    label: Hold the hearing
    party: town
    cite: 52.07(B)
    starts: appeal_filed
    kind: appointment
    due: {meeting: council, at_least: 10 days}
    met_by: hearing_held
    moot_by: appeal_withdrawn
  decide:
    label: Decide the appeal
    party: town
    cite: 52.07(C)
    starts: hearing_held
    due: {count: 14 days}
    met_by: appeal_decided
    moot_by: appeal_withdrawn
  hearing_day: {cite: 52.07(B), met_by: hearing_held}
  answer_in_court: {cite: The court's rules}

# A page for the appeal, with its steps in order.
tracks:
  appeal:
    label: Appeal
    group: hearings
    cite: "52.07"
    text: Whoever is sent a notice of violation may appeal it to the City Council.
    stages:
      filed: {step: appeal_filed, opens: true}
      scheduled: {step: hearing_scheduled}
      notice: {step: hearing_notice_served}
      held: {step: hearing_held}
      decided: {step: appeal_decided}
      withdrawn: {step: appeal_withdrawn, optional: true}
    ended: {happened: {event: [appeal_decided, appeal_withdrawn], under: this}}
  court_review:
    cite: "52.07"
    text: The ordinance says nothing of going to court. If someone does, record it here and ask the town attorney.

# The clerk's list under Hearings.
hearings:
  appeal:
    label: Appeal of a notice of violation
    before: City Council
    cite: 52.07(B)
    track: appeal
    opened_by: appeal_filed
    phases:
      - {after: appeal_filed, state: to_schedule, next: hearing_scheduled, clock: hold_hearing}
      - {after: hearing_scheduled, state: coming, next: hearing_held, notice: hearing_notice_served}
      - {after: hearing_held, state: to_decide, next: appeal_decided, clock: decide}
    ended_by: [appeal_decided, appeal_withdrawn]

letters:
  hearing_notice:
    questions:
      date: {suggest: {clock: hold_hearing}}   # The form starts with the meeting filled in.
    parts:
      opening: {text: "The [appeals body] will hear your appeal of the notice of violation for [property] (§ 52.07(B))."}
  decision:
    label: Decision on an appeal
    title: Decision on Your Appeal
    event: appeal_decided
    served_by: letter_served
    methods:
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    office: City Council      # It comes from the board, not from the department.
    signed_by: signer
    questions:
      outcome: {type: choice, label: Outcome, required: true, choices: {affirmed: The notice stands, reversed: The notice is reversed}}
      reasons: {label: The Council's reasons, required: true}
      signer: {label: Who signs for the Council, required: true, remembered: true, rows: 2}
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
      reasons: {label: The reasons, heading: Reasons, required_by: 52.07(C), text: "[reasons]"}
