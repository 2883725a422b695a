# Setting a hearing, withdrawing an appeal, and review in court. A town says what each follows, and gives the sections.

events:
  hearing_scheduled:
    label: Hearing scheduled
    action: Schedule the hearing
    topic: Appeal
    help: The date on the notice of the hearing. It replaces any date that was set before.
    after: court_review_decided  # A hearing may be set on the day of a remand.
    presumed: false
    fields:
      date:
        type: date
        label: Date and time of the hearing
        required: true
        timed: true
        lies: ahead
        earliest: this
      place: {type: text, label: Place of the hearing}
  hearing_notice_served:
    label: Notice of the hearing sent
    action: Record sending the notice of the hearing
    topic: Appeal
    help: For mail, give the day it was mailed.
    after: hearing_scheduled
    follows: hearing_scheduled
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      all:
        - {clock: hearing_day, status: open}
        - not:
            happened:
              event: hearing_notice_served
              beside: this
              if: {not: {happened: {event: hearing_notice_returned, under: this}}}
  hearing_notice_returned:
    label: Notice of the hearing returned by the post office
    action: Record that the notice of the hearing came back
    topic: Appeal
    after: hearing_notice_served
    follows: hearing_notice_served
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer:
      all:
        - {clock: hearing_day, status: open}
        - {not: {happened: {event: hearing_notice_returned, beside: this}}}
        - {field: method, of: {event: hearing_notice_served, above: this}, is: [certified_mail, first_class_mail, certified_and_first_class_mail]}
  appeal_withdrawn:
    label: Appeal withdrawn by the appellant
    action: Record that the appeal is withdrawn
    topic: Appeal
    help: The notice or order stands, and no hearing is needed. Attach the appellant's letter.
  court_review_filed:
    label: Review sought in court
    action: Record a filing for review in court
    topic: Review in court
    help: The filing changes no deadline here. Ask counsel whether anything is stayed.
    follows: notice_issued
    fields:
      court: {type: text, label: Court}
      docket_number: {type: text, label: Docket number}
      answer_by: {type: date, label: Date for the town's answer, lies: ahead, help: Only if the court or counsel has given one.}
  court_review_answered:
    label: Answer filed in court
    action: Record the town's answer in court
    topic: Review in court
    after: court_review_filed
    follows: court_review_filed
  court_review_decided:
    label: Court decided on review
    action: Record the court's decision on review
    topic: Review in court
    help: Attach the judgment.
    after: court_review_answered
    follows: court_review_filed
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices:
          affirmed: The notice or order is affirmed
          reversed: The notice or order is reversed
          remanded: It is sent back to be heard again
          dismissed: The case in court is dismissed
    annuls: {field: outcome, is: reversed}
    offer:
      all: [{happened: court_review_filed}, {not: {happened: court_review_decided}}]

clocks:
  hearing_day:
    label: Hearing
    party: town
    kind: appointment
    starts: hearing_scheduled
    detail: place
    due: {field: date}
    moot_by:
      - {event: hearing_scheduled, repeats: this, order: after}
      - {event: appeal_withdrawn, beside: this, shared: true}
  answer_in_court:
    label: Answer in court
    party: town
    starts: {event: court_review_filed, if: {field: answer_by, stated: true}}
    due: {field: answer_by}
    met_by: court_review_answered
    moot_by: court_review_decided
    note: This is the date that staff entered. The ordinance sets none.

warnings:
  hearing_notice_came_back:
    label: The notice of the hearing came back
    kind: mail
    on:
      event: hearing_notice_returned
      if:
        happened:
          event: hearing_scheduled
          if:
            all:
              - {clock: hearing_day, status: open}
              - not:
                  happened:
                    event: hearing_notice_served
                    under: this
                    if: {not: {happened: {event: hearing_notice_returned, under: this}}}
    text: The appellant may not know of the hearing. Send it again, or set a later date.

tracks:
  court_review:
    label: Review in court
    group: hearings
    stages:
      filed: {step: court_review_filed, opens: true}
      answered: {step: court_review_answered, optional: true}
      decided:
        step: court_review_decided
        note: A reversal cancels the notice or order, with its fines and deadlines. A remand reopens the appeal.
    ended: {happened: {event: court_review_decided, under: this}}
