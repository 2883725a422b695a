# Section 15: an appeal to the Selectmen, then review by a hearing officer.
include: [common/hearings, common/petition-hearings]

events:
  appeal_filed:
    help: The day the town received it. Attach the written appeal.
    fields:
      reasons: &reasons {type: text, label: Reasons given, rows: 3, help: The appellant must give them in writing. A summary will do here.}
  decision_notified:
    help: The day it was handed over or mailed. The 20 days to ask for review start then.
    fields:
      method: {type: choice, label: Method, choices: methods}
      tracking: {type: text, label: Tracking number}
  review_requested:
    fields:
      reasons: *reasons
  fee_paid:
    label: Appeal fee paid
    action: Record payment of the appeal fee
    topic: Appeal
    after: review_requested
    follows: review_requested
    fields:
      amount: &amount {type: money, label: Amount, help: Leave empty for the whole $25.}
    offer: {all: [{clock: hold_hearing, status: [open, overdue]}, {not: {happened: fee_paid}}]}
  court_review_filed: {after: fee_paid}
  hearing_scheduled:
    follows: review_requested
    fields:
      date:
        latest: {if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: before}}}, then: {clock: hold_hearing}}
      officer: {type: text, label: Hearing officer}
    suggest:
      all:
        - {happened: {event: hearing_held, beside: this}}
        - happened:
            event: court_review_decided
            where: {outcome: remanded}
            if: {not: {happened: {event: [hearing_scheduled, hearing_held, review_decided, appeal_withdrawn], order: after}}}
    offer: {all: [{clock: hold_hearing, status: [open, overdue]}, {not: {happened: hearing_scheduled}}]}
  hearing_held:
    fields:
      attendance: {type: text, label: Who attended and testified, rows: 3}
  appeal_withdrawn:
    after: review_decided
    follows: [review_requested, appeal_filed]
  fee_refunded:
    fields:
      amount: *amount

moments:
  sent_back:
    label: A court's remand that awaits its new decision
    cite: 15(d)
    time:
      event: court_review_decided
      where: {outcome: remanded}
      if: {not: {happened: {event: [decision_notified, review_decided, appeal_withdrawn], order: after}}}
  # Until the time to appeal, or to ask for review, has run out, the appellant may think again.
  appeal_given_up:
    label: The end of an appeal that was withdrawn
    cite: 15(d)
    time:
      if:
        happened: &given_up
          event: appeal_withdrawn
          pick: last
          if: {not: {happened: {event: [appeal_filed, review_requested], order: after}}}
      then: {latest: [*given_up, {first: [{clock: request_review}, {clock: appeal}]}]}

clocks:
  hold_hearing: {moot_by: {event: appeal_withdrawn, under: this}}
  decide_review: {moot_by: {event: appeal_withdrawn, beside: this, shared: true}}
  hearing_day: {cite: 15(c)(2), met_by: {event: hearing_held, beside: this}}
  answer_in_court: {cite: The court's rules}
  refund_fee:
    starts:
      - {event: review_decided, where: {outcome: reversed}}
      - event: court_review_decided
        where: {outcome: reversed}
        if: {all: [{happened: review_requested}, {not: {happened: {event: review_decided, where: {outcome: reversed}}}}]}

warnings:
  fee_not_as_set:
    label: The appeal fee is $25
    cite: 15(c)(1)
    on: {event: [fee_paid, fee_refunded], if: {any: [{field: amount, above: 25}, {field: amount, below: 25}]}}
    text: This amount differs from the fee that the ordinance sets.

tracks:
  appeal:
    label: Appeal
    group: hearings
    cite: "15"
    text: >-
      The owner or operator may appeal a notice of violation to the Selectmen, and then ask a hearing officer to review
      their decision. If no review is asked for in time, the Selectmen's decision is final.
    stages:
      filed: {step: appeal_filed, opens: true, cite: 15(b), note: "In writing, with reasons, within 15 days after the date of the notice."}
      decided:
        step: appeal_decided
        label: The Selectmen's decision
        action: Write the Selectmen's decision
        cite: 15(b)
        note: The ordinance sets no time for it.
      notified: {step: decision_notified, cite: 15(c)(1)}
      review:
        step: review_requested
        opens: true
        cite: 15(c)(1)
        note: In writing, with reasons and the fee, within 20 days after the decision was notified.
      fee: {step: fee_paid, cite: 15(c)(1)}
      scheduled: {step: hearing_scheduled, cite: 15(c)(2), note: Within 30 days after the town received the request.}
      notice: {step: hearing_notice_served}
      held: {step: hearing_held, cite: 15(c)(2), note: It is informal. The appellant may testify and bring documents.}
      reviewed:
        step: review_decided
        label: The hearing officer's decision
        action: Write the hearing officer's decision
        cite: 15(c)(2)
        note: In writing, within 15 days after the hearing.
      refunded: {step: fee_refunded, action: Refund the fee, optional: true, cite: 15(c)(1), note: If the appeal is upheld.}
      withdrawn: {step: appeal_withdrawn, optional: true}
    ended:
      all:
        - any:
            - {happened: {event: [review_decided, appeal_withdrawn], under: this}}
            - all: [{passed: {clock: request_review}}, {not: {happened: review_requested}}]
        - not:
            happened:
              event: court_review_decided
              where: {outcome: remanded}
              if: {not: {happened: {event: [appeal_decided, review_decided, appeal_withdrawn], order: after}}}
  court_review:
    cite: "15"
    text: >-
      The ordinance ends with the hearing officer's decision, and says nothing of going to court. If someone does,
      record it here. Outfall counts no time limit for it, so ask the town attorney.

hearings:
  appeal:
    label: Appeal of a notice of violation
    before: Board of Selectmen
    cite: 15(b)
    track: appeal
    opened_by: appeal_filed
    phases:
      - after: [appeal_filed, {event: court_review_decided, where: {outcome: remanded}, if: {not: {happened: review_requested}}}]
        state: to_decide
        next: appeal_decided
    ended_by: [appeal_decided, appeal_withdrawn]
  review:
    label: Review of the Selectmen's decision
    before: Hearing officer
    cite: 15(c)(2)
    track: appeal
    opened_by: review_requested
    phases:
      - after: [review_requested, {event: court_review_decided, where: {outcome: remanded}}]
        state: to_schedule
        next: hearing_scheduled
        clock: hold_hearing
      - {after: hearing_scheduled, state: coming, next: hearing_held, notice: hearing_notice_served}
      - {after: hearing_held, state: to_decide, next: review_decided, clock: decide_review}
    ended_by: [review_decided, appeal_withdrawn]
  petition: {before: Board of Selectmen, cite: "8"}
