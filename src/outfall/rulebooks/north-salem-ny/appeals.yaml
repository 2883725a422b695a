# 194-14: an appeal to the Town Board.
include: [common/hearings, common/petition-hearings]

events:
  appeal_filed:
    help: The day it was filed. Attach the appeal.
    fields:
      reasons: {type: text, label: Reasons given, rows: 3, help: A summary will do.}
  court_review_filed: {after: appeal_filed}
  hearing_scheduled:
    follows: appeal_filed
    fields:
      date:
        latest: {if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: before}}}, then: {clock: hold_hearing}}
    suggest:
      all:
        - {happened: {event: hearing_held, beside: this}}
        - happened:
            event: court_review_decided
            where: {outcome: remanded}
            if: {not: {happened: {event: [hearing_scheduled, hearing_held, appeal_decided, appeal_withdrawn], order: after}}}
    offer: {all: [{clock: hold_hearing, status: [open, overdue]}, {not: {happened: hearing_scheduled}}]}
  hearing_held:
    fields:
      attendance: {type: text, label: Who attended and testified, rows: 3}
  appeal_decided:
    help: The day the Board decided, which starts the time to file and mail the decision. You write it up next.
  # Apart from the decision itself, since the Board's vote starts the clocks and the letter may come a day later.
  decision_written:
    label: Decision put in writing
    action: Write up the Town Board's decision
    topic: Appeal
    after: appeal_decided
    follows: appeal_decided
    presumed: false
    offer: {all: [{clock: mail_decision, status: [open, overdue]}, {not: {happened: decision_written}}]}
  decision_mailed:
    follows: [decision_written, appeal_decided]
  appeal_withdrawn:
    after: decision_mailed
    follows: appeal_filed

clocks:
  hold_hearing: {moot_by: {event: appeal_withdrawn, under: this}}
  correct_after_appeal: {moot_by: {event: court_review_decided, where: {outcome: remanded}}}
  hearing_day: {cite: 194-14, met_by: {event: hearing_held, beside: this}}
  answer_in_court: {cite: The court's rules}

tracks:
  appeal:
    label: Appeal to the Town Board
    group: hearings
    cite: 194-14
    text: >-
      Whoever receives a notice of violation may appeal it to the Town Board. If the Board upholds the notice and the
      violation is not corrected within 5 business days, the town moves to abate it (§ 194-15A).
    stages:
      filed: {step: appeal_filed, opens: true, note: Within 15 days after the notice was issued.}
      scheduled: {step: hearing_scheduled, note: Within 30 days after the appeal was filed.}
      notice: {step: hearing_notice_served}
      held: {step: hearing_held}
      decided: {step: appeal_decided, note: The law sets no time for the decision.}
      written: {step: decision_written}
      clerk: {step: decision_filed, note: Within 5 days after the decision.}
      mailed: {step: decision_mailed, note: "By certified mail, within 5 days after the decision."}
      withdrawn: {step: appeal_withdrawn, optional: true}
    ended:
      happened:
        event: [appeal_decided, appeal_withdrawn]
        under: this
        if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: after}}}
  court_review:
    cite: 194-14
    text: >-
      The law ends with the Town Board's decision, and says nothing of going to court against it. If someone does,
      record it here. Outfall counts no time limit for it, so ask the Town Attorney.

hearings:
  appeal:
    label: Appeal of a notice of violation
    before: Town Board
    cite: 194-14
    track: appeal
    opened_by: appeal_filed
    phases:
      - after: [appeal_filed, {event: court_review_decided, where: {outcome: remanded}}]
        state: to_schedule
        next: hearing_scheduled
        clock: hold_hearing
      - {after: hearing_scheduled, state: coming, next: hearing_held, notice: hearing_notice_served}
      - {after: hearing_held, state: to_decide, next: appeal_decided}
    ended_by: [appeal_decided, appeal_withdrawn]
  petition: {before: Stormwater Management System Operator, cite: 194-10B}
