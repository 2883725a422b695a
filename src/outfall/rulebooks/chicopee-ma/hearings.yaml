# 231-13C and -26: the Water and Sewer Commission as hearing board, and then the courts.
include: [common/hearings, common/petition-hearings]

events:
  notice_hearing_requested: &request
    help: The day it was filed in the Commission's office. Attach the written request.
    fields:
      reasons: {type: text, label: Reasons given, rows: 3, help: A summary will do.}
  hearing_requested: *request
  hearing_scheduled:
    follows: &requests [decision_hearing_requested, notice_hearing_requested, hearing_requested]
    fields:
      date:
        latest: {if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: before}}}, then: {clock: start_hearing}}
    suggest:
      all:
        - {happened: {event: hearing_started, beside: this}}
        - happened:
            event: court_review_decided
            where: {outcome: remanded}
            if: {not: {happened: {event: [hearing_scheduled, hearing_started, hearing_decided, appeal_withdrawn], order: after}}}
    offer: {all: [{clock: start_hearing, status: [open, overdue]}, {not: {happened: {event: hearing_scheduled, beside: this}}}]}
  hearing_started:
    fields:
      attendance: &attendance {type: text, label: Who attended, rows: 3, help: "The commissioners, the petitioner and any witnesses."}
  hearing_continued:
    label: Hearing continued to a later date
    action: Continue the hearing to a later date
    topic: Appeal
    after: hearing_started
    follows: hearing_started
    presumed: false
    fields:
      date:
        type: date
        label: Date and time at which it resumes
        required: true
        timed: true
        lies: ahead
        earliest: this
        latest: {clock: conclude_hearing}
      place: {type: text, label: Place of the hearing}
  hearing_concluded:
    fields:
      attendance: *attendance
  hearing_decided:
    fields:
      commissioners: {type: text, label: Names of the commissioners present, rows: 3}
      terms: {type: text, label: "New terms, if it is modified", rows: 3}
      new_deadline: {type: date, label: "New date for the work, if it is modified", lies: ahead, help: It replaces the date in the order.}
      follow_delivery:
        type: flag
        label: "Follow its delivery?"
        help: If so, telling the petitioner and the Superintendent are deadlines of their own.
  board_decision_sent:
    label: Decision sent to the petitioner
    action: Record sending the decision to the petitioner
    topic: Appeal
    help: For mail, give the day it was mailed.
    after: hearing_decided
    follows: hearing_decided
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
  superintendent_informed:
    label: Decision given to the Superintendent
    action: Record giving the decision to the Superintendent
    topic: Appeal
    after: board_decision_sent
    follows: hearing_decided
  appeal_withdrawn:
    label: Request for a hearing withdrawn by the petitioner
    action: Record that the request is withdrawn
    help: The notice or order stands, and no hearing is needed. Attach the petitioner's letter.
    after: superintendent_informed
    follows: *requests
  court_review_filed:
    after: hearing_requested
    follows: [notice_issued, order_issued]

clocks:
  start_hearing:
    met_by: {event: hearing_started, under: this}
    moot_by: {event: appeal_withdrawn, under: this}
  conclude_hearing:
    moot_by: &withdrawn {event: appeal_withdrawn, shared: true, if: {happened: {event: hearing_started, beside: this}}}
  decide_hearing: {moot_by: *withdrawn}
  hearing_day: {cite: 231-13C(2), met_by: {event: hearing_started, beside: this}}
  resume_hearing:
    label: Continued hearing
    party: town
    kind: appointment
    cite: 231-13C(3)
    starts: hearing_continued
    detail: place
    due: {field: date}
    met_by: [hearing_concluded, {event: hearing_continued, order: after}]
    moot_by: *withdrawn
  send_decision: &send
    label: Send the board's decision to the petitioner
    party: town
    cite: 231-13C(5)
    starts: {event: hearing_decided, where: {follow_delivery: true}}
    due: {clock: decide_hearing}
    no_date: The 7 days run from the end of the hearing, which is not on record.
    met_by: board_decision_sent
    survives: true
  inform_superintendent:
    <<: *send
    label: Give the board's decision to the Superintendent
    met_by: superintendent_informed
  abate:
    moot_by:
      event: hearing_decided
      under: this
      where: {outcome: modified}
      if: {field: new_deadline, stated: true}
  comply_as_modified:
    label: Finish the work as the board modified it
    party: respondent
    cite: 231-13C(5), (6)
    starts: {event: hearing_decided, where: {outcome: modified}, if: {field: new_deadline, stated: true}}
    due: {field: new_deadline}
    met_by_correction: true
  answer_in_court: {cite: 231-26}

warnings:
  hearing_unnoticed:
    label: No notice of this hearing is on record as sent
    cite: 231-13C(2)
    on:
      event: hearing_started
      if:
        happened:
          event: hearing_scheduled
          beside: this
          if:
            all:
              - {not: {happened: {event: hearing_scheduled, repeats: this, order: after}}}
              - {not: {happened: {event: hearing_notice_served, under: this}}}
    text: The Commission must tell the petitioner of the time and place in writing. If it did, record that.

tracks:
  hearing:
    label: Hearing before the Commission
    group: hearings
    cite: 231-13C
    text: >-
      A user who is aggrieved by what the Superintendent did may ask in writing for a hearing before the Water and Sewer
      Commission, which sustains, modifies or withdraws the order or decision.
    stages:
      requested:
        step: hearing_requested
        label: Hearing requested on an order or decision
        opens: true
        cite: 231-13C(2)
      on_notice:
        step: notice_hearing_requested
        label: Or on a notice of violation
        opens: true
        optional: true
        cite: 231-13C(1)
      on_permit:
        step: decision_hearing_requested
        label: Or on a decision about a permit
        if: {happened: {event: [application_required, application_received, permit_issued]}}
        opens: true
        optional: true
        cite: 231-13C(1)
      scheduled:
        step: hearing_scheduled
        cite: 231-13C(2), (3)
        note: It must start within 30 days after the request was filed, or 5 after a termination.
      notice: {step: hearing_notice_served, cite: 231-13C(2)}
      started: {step: hearing_started, cite: "231-13C(3), (4)", note: The petitioner must have the chance to be heard.}
      continued: {step: hearing_continued, optional: true, cite: 231-13C(3)}
      concluded: {step: hearing_concluded, cite: 231-13C(3)}
      decided:
        step: hearing_decided
        label: The vote and the written decision
        action: Write the board's decision
        cite: 231-13C(5), (7)
        note: Within 7 days after the hearing ends. It needs four commissioners present, and a majority.
      sent: {step: board_decision_sent, cite: 231-13C(5)}
      superintendent: {step: superintendent_informed, cite: 231-13C(5)}
      withdrawn: {step: appeal_withdrawn, optional: true}
    ended:
      happened:
        event: [hearing_decided, appeal_withdrawn]
        under: this
        if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: after}}}
  court_review:
    cite: 231-26
    text: >-
      The decisions of the Superintendent and the Commission are final, and further relief lies in court. The chapter
      sets no time limit for it and Outfall counts none, so ask the City Solicitor.

hearings:
  board:
    label: Hearing on an order or notice
    before: Water and Sewer Commission
    cite: 231-13C
    track: hearing
    opened_by: {event: *requests}
    phases:
      - after: [{event: *requests}, {event: court_review_decided, where: {outcome: remanded}}]
        state: to_schedule
        next: hearing_scheduled
        clock: start_hearing
      - {after: hearing_scheduled, state: coming, next: hearing_started, notice: hearing_notice_served}
      - {after: hearing_started, state: to_schedule, next: hearing_continued, clock: conclude_hearing}
      - {after: hearing_continued, state: coming, next: hearing_concluded}
      - {after: hearing_concluded, state: to_decide, next: hearing_decided, clock: decide_hearing}
    ended_by: [hearing_decided, appeal_withdrawn]
  petition: {before: Superintendent of Public Works, cite: 231-10B}
