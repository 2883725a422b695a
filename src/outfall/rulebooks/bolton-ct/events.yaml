procedure:
  - release_known
  - emergency_notified
  - town_notified
  - confirmation_sent
  - violation_found
  - notice_issued
  - notice_served
  - mail_returned
  - notice_received
  - correction_plan_received
  - correction_plan_rejected
  - correction_plan_agreed
  - corrected
  - compliance_reported
  - reinspected
  - citation_issued
  - citation_served
  - delivery_failed
  - delivery_confirmed
  - fine_paid
  - appeal_filed
  - appeal_decided
  - decision_notified
  - review_requested
  - hearing_held
  - review_decided
  - citation_withdrawn
  - notice_withdrawn
  - fee_refunded
  - fine_refunded
  - abatement_completed
  - payment_received

events:
  correction_plan_agreed:
    label: Correction plan agreed
    action: Agree to the plan
    topic: Correction
    follows: [correction_plan_received, notice_issued]
    fields:
      until: {type: date, label: Agreed date for correction, required: true, lies: ahead}
      replaces: {type: flag, label: "Does this replace a date agreed earlier?"}
    suggest: &unanswered
      happened:
        event: correction_plan_received
        annulled: false
        if: {not: {happened: {event: [correction_plan_agreed, correction_plan_rejected], order: after}}}
  correction_plan_rejected:
    label: Correction plan rejected
    action: Reject the plan
    topic: Correction
    follows: [correction_plan_received, notice_issued]
    offer: *unanswered
  compliance_reported:
    follows: notice_issued
  citation_issued:
    label: Citation issued
    action: Issue a citation
    topic: Fines
    follows: notice_issued
    instrument: true
    fields:
      amount: {type: money, label: Fine}
    suggest:
      all:
        - {not: {happened: {event: citation_issued, annulled: false}}}
        - {not: {correction: claimed}}
    offer: {not: {happened: {event: citation_issued, annulled: false}}}
  citation_served:
    label: Citation served
    action: Record service of the citation
    topic: Fines
    help: For mail, give the day it was mailed.
    follows: citation_issued
    stands_alone: true
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      any:
        - all: [{happened: citation_issued}, {not: {happened: citation_served}}]
        - happened: &came_back
            event: citation_served
            annulled: false
            if:
              all:
                - {happened: {event: delivery_failed, under: this}}
                - {not: {happened: {event: citation_served, repeats: this, order: after}}}
                - {not: {happened: {event: delivery_confirmed, under: this}}}
                - {not: {happened: fine_paid}}
  citation_withdrawn:
    label: Citation withdrawn
    action: Withdraw the citation
    topic: Fines
    help: The notice of violation stands.
    follows: citation_issued
    annuls: true
    offer: {happened: citation_issued}
  delivery_confirmed:
    follows: citation_served
    offer: &awaiting_delivery
      happened: &in_the_mail
        event: citation_served
        annulled: false
        where: {method: [certified_mail, certified_and_first_class_mail]}
        if: {not: {happened: {event: [delivery_confirmed, delivery_failed, fine_paid, citation_served], order: after}}}
  delivery_failed:
    follows: citation_served
    offer: *awaiting_delivery
  fine_paid:
    follows: citation_issued
    offer:
      all: [{happened: citation_served}, {not: {settled: fines}}]
  fine_refunded:
    follows: citation_issued
  appeal_filed:
    label: Appeal filed
    action: Record an appeal
    topic: Appeal
    follows: notice_issued
  appeal_decided:
    label: Appeal decided
    action: Record the decision on the appeal
    topic: Appeal
    follows: appeal_filed
    fields:
      outcome: &outcome
        type: choice
        label: Outcome
        required: true
        choices: {affirmed: The notice stands, reversed: The notice is reversed}
    annuls: {field: outcome, is: reversed}
    suggest:
      all: [{happened: appeal_filed}, {not: {happened: appeal_decided}}]
  decision_notified:
    label: Decision notified
    action: Record notice of the decision
    topic: Appeal
    follows: appeal_decided
    suggest:
      all: [{happened: appeal_decided}, {not: {happened: decision_notified}}]
  review_requested:
    label: Review by the hearing officer requested
    action: Record a request for review
    topic: Appeal
    help: The request comes with a $25 fee, which is returned if the appeal succeeds.
    follows: decision_notified
  hearing_held:
    label: Hearing held
    action: Record the hearing
    topic: Appeal
    follows: review_requested
  review_decided:
    label: Hearing officer decided
    action: Record the hearing officer's decision
    topic: Appeal
    follows: hearing_held
    fields:
      outcome: *outcome
    annuls: {field: outcome, is: reversed}
  fee_refunded:
    label: Appeal fee refunded
    action: Record the refund of the fee
    topic: Appeal

warnings:
  other_mail_unconfirmed:
    label: Citation mailed, delivery not yet confirmed
    on: *in_the_mail
  other_mail_came_back:
    on: *came_back
