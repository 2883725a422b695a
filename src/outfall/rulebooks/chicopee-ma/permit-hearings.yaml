# A user may be heard on any action of the Superintendent (231-13C(1)). A denial is an order, and has that clock.

events:
  decision_hearing_requested:
    label: Hearing requested on a decision about the permit
    action: Record a request for a hearing
    topic: Appeal
    help: The day it was filed in the Commission's office. Attach the written request.
    after: notice_hearing_requested
    follows: [application_required, application_returned, waiver_denied, plan_approved, assurance_required, permit_issued]
    fields:
      reasons: {type: text, label: Reasons given, rows: 3, help: A summary will do.}
    sent_in:
      label: A request for a hearing on a decision about the permit
      help: Say which letter, and why you disagree with it.
      filing: >-
        The written request must be filed in the office of the Water and Sewer Commission (§ 231-13C(2)), and this
        page does not reach that office. File it there too, before your time runs out.
  application_required: {instrument: true}
  application_returned: {instrument: true}
  waiver_denied: {instrument: true}
  assurance_required: {instrument: true}

clocks:
  contest_demand: &contest
    label: Ask for a hearing on the notice to apply
    party: respondent
    kind: right
    cite: 231-13C(1), (2), (6)
    starts: {event: letter_served, if: {happened: {event: application_required, above: this}}}
    once_per: application_required
    due:
      latest:
        - {if: {reading: hearing_window, is: [later, from_service]}, then: {count: 7 days}}
        - if: {reading: hearing_window, is: [later, from_issue]}
          then:
            count: 7 business days
            from:
              event: [application_required, application_returned, waiver_denied, plan_approved, assurance_required, permit_issued]
              above: this
    met_by: {event: decision_hearing_requested, beside: this, early: true}
  contest_return:
    <<: *contest
    label: Ask for a hearing on the return of the application
    starts: {event: letter_served, if: {happened: {event: application_returned, above: this}}}
    once_per: application_returned
  contest_refusal:
    <<: *contest
    label: Ask for a hearing on the refusal of the waiver
    starts: {event: letter_served, if: {happened: {event: waiver_denied, above: this}}}
    once_per: waiver_denied
  contest_approval:
    <<: *contest
    label: Ask for a hearing on the approval of the plan
    starts: {event: letter_served, if: {happened: {event: plan_approved, above: this}}}
    once_per: plan_approved
  contest_assurance:
    <<: *contest
    label: Ask for a hearing on the financial assurance
    starts: {event: letter_served, if: {happened: {event: assurance_required, above: this}}}
    once_per: assurance_required
  contest_permit:
    <<: *contest
    label: Ask for a hearing on the permit's terms
    starts: {event: letter_served, if: {happened: {event: permit_issued, above: this}}}
    once_per: permit_issued

warnings:
  decision_to_redo:
    label: The Commission changed a decision that is still on record
    cite: 231-13C(5)
    on:
      event: hearing_decided
      where: {outcome: [modified, withdrawn]}
      if:
        any:
          - all: [{happened: {event: permit_issued, above: this}}, {not: {happened: {event: permit_issued, order: after, any_thread: true}}}]
          - all: [{happened: {event: plan_approved, above: this}}, {not: {happened: {event: plan_approved, order: after, any_thread: true}}}]
    text: Write the permit or the approval again, as the Commission decided. Until then its old terms and dates are shown.
