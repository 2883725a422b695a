# Events of one day that have no hour are taken to fall in this order. One that says `after` need not be listed.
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
  - corrected
  - compliance_reported
  - reinspected
  - citation_issued
  - citation_served
  - delivery_failed
  - delivery_confirmed
  - fine_paid
  - appeal_filed
  - hearing_held
  - appeal_decided
  - citation_withdrawn
  - notice_withdrawn
  - fine_refunded
  - abatement_completed
  - payment_received

correction:
  claimed: {event: [corrected, abatement_completed]}   # The town's own work also ends the violation, and its daily fines.

events:
  # common/enforcement brings the finding, the notice, its service, correction and payment.
  correction_plan_received: null  # This ordinance has no plans of correction, and null removes a rule.
  compliance_reported:
    sent_in: {label: A report that the violation is corrected}   # Offered behind the link in a letter.

  citation_issued:
    label: Citation issued        # On the timeline.
    action: Issue a citation      # On the button.
    topic: Fines
    follows: notice_issued        # It belongs to one notice, and falls with it.
    instrument: true              # It can be withdrawn by itself.
    fields:
      amount: {type: money, label: Fine, required: true}
    suggest:                      # When it is the likely next step.
      all:
        - {clock: correct, status: overdue}
        - {not: {happened: {event: citation_issued, annulled: false}}}
  citation_served:
    label: Citation served
    action: Record service of the citation
    topic: Fines
    follows: citation_issued
    field_work: true              # An inspector may record it.
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest: {all: [{happened: citation_issued}, {not: {happened: citation_served}}]}
  citation_withdrawn:
    label: Citation withdrawn
    action: Withdraw the citation
    topic: Fines
    follows: citation_issued
    annuls: true
    offer: {happened: citation_issued}   # When it is a possible next step.

  # "Other mail" is here the citation. & marks a value, and * repeats it further down the same file.
  delivery_confirmed:
    follows: citation_served
    offer:
      happened: &in_the_mail
        event: citation_served
        where: {method: certified_mail}
        if: {not: {happened: {event: [delivery_confirmed, delivery_failed, fine_paid, citation_served], order: after}}}
  delivery_failed:
    follows: citation_served
    offer: {happened: *in_the_mail}
  fine_paid: {follows: citation_issued}
  fine_refunded: {follows: citation_issued}

warnings:
  other_mail_unconfirmed: {on: *in_the_mail}
  other_mail_came_back:
    on: {event: delivery_failed, if: {not: {happened: {event: [citation_served, fine_paid], order: after}}}}
