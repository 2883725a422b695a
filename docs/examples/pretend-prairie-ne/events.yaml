procedure:
  - violation_found
  - warning_issued
  - notice_issued
  - notice_served
  - mail_returned
  - notice_received
  - corrected
  - compliance_reported
  - reinspected
  - appeal_filed
  - hearing_held
  - appeal_decided
  - penalty_assessed
  - court_fine_imposed
  - fine_paid
  - penalty_withdrawn
  - notice_withdrawn
  - fine_refunded
  - abatement_completed
  - payment_received

events:
  correction_plan_received: null
  delivery_confirmed: null
  delivery_failed: null

  violation_found:
    fields:
      fault: {type: choice, label: Degree of fault, required: true, choices: {negligent: Negligent, knowing: Knowing}}
  warning_issued:
    label: Written warning issued
    action: Issue a written warning
    topic: Notice
    follows: violation_found
    presumed: false
    instrument: true              # So the annual report counts it as an enforcement action.
    suggest: {all: [{happened: violation_found}, {not: {happened: {event: [warning_issued, notice_issued]}}}]}
  penalty_assessed:
    label: Civil penalty assessed
    action: Assess a civil penalty
    topic: Fines
    follows: notice_issued
    instrument: true
    fields:
      amount: {type: money, label: Penalty, required: true}
    offer: {all: [{happened: notice_served}, {not: {happened: {event: penalty_assessed, annulled: false}}}]}
  penalty_withdrawn:
    label: Civil penalty withdrawn
    action: Withdraw the civil penalty
    topic: Fines
    follows: penalty_assessed
    annuls: true
    offer: {happened: penalty_assessed}
  court_fine_imposed:
    label: Fine imposed by a court
    action: Record a court's fine
    topic: Fines
    follows: violation_found
    fields:
      amount: {type: money, label: Fine, required: true}
  fine_paid: {follows: violation_found}
  fine_refunded: {follows: violation_found}

warnings:
  other_mail_unconfirmed: null
  other_mail_came_back: null
