procedure:
  - tmdl_approved
  - earlier_tmdl_found
  - standards_notice_received
  - standards_actions_taken
  - listed_water_found
  - listed_water_ended
  - program_updated
  - release_known
  - emergency_notified
  - town_notified
  - confirmation_sent
  - violation_found
  - notice_issued
  - notice_served
  - notice_filed
  - mail_returned
  - notice_received
  - response_received
  - correction_plan_received
  - remedy_authorized
  - bond_posted
  - bond_extended
  - corrected
  - compliance_reported
  - reinspected
  - alternative_remedy_granted
  - convicted
  - fine_paid
  - appeal_filed
  - hearing_held
  - appeal_decided
  - decision_filed
  - decision_mailed
  - delivery_failed
  - delivery_confirmed
  - notice_withdrawn
  - fine_refunded
  - abatement_completed
  - payment_received

events:
  compliance_reported: {of_place: true}
  notice_filed:
    label: Notice filed with the Town Clerk
    action: Record filing with the Town Clerk
    topic: Notice
    follows: notice_issued
  response_received:
    label: Written response received
    action: Record the written response
    topic: Correction
    follows: notice_issued
  remedy_authorized:
    label: Remedy authorized
    action: Authorize the remedy
    topic: Correction
    follows: notice_issued
    fields:
      until: {type: date, label: Date for completion, required: true, lies: ahead}
      replaces: {type: flag, label: "Does this replace a date set earlier?", help: "Such as the deadline in the notice, which otherwise keeps running."}
    suggest:
      all: [{happened: correction_plan_received}, {not: {happened: remedy_authorized}}, {not: {correction: claimed}}]
  bond_posted:
    label: Bond posted
    action: Record a bond
    topic: Correction
    fields:
      until: {type: date, label: End of its term, required: true, lies: ahead}
      amount: {type: money, label: Amount}
    offer:
      all: [{happened: remedy_authorized}, {not: {happened: bond_posted}}, {not: {correction: claimed}}]
  bond_extended:
    label: Bond extended
    action: Record an extension of the bond
    topic: Correction
    follows: bond_posted
    fields:
      until: {type: date, label: New end of its term, required: true, lies: ahead}
    offer:
      all: [{happened: bond_posted}, {not: {happened: bond_extended}}, {not: {correction: claimed}}]
  alternative_remedy_granted:
    label: Alternative remedy granted
    action: Grant an alternative remedy
    topic: Fines
    help: >-
      It needs the Town Attorney's recommendation and the operator's agreement, and a violation that was unintentional,
      a first one, minimal in its harm, quickly remedied and met with cooperation.
    offer:
      all:
        - &standing {happened: {event: violation_found, annulled: false}}
        - {happened: notice_served}
        - {not: {happened: {event: [alternative_remedy_granted, convicted]}}}
  convicted:
    label: Convicted in court
    action: Record a conviction
    topic: Fines
    help: A conviction counts as a prior offense in this person's later cases.
    follows: [notice_issued, violation_found]
    fields:
      amount: {type: money, label: Fine imposed}
    offer:
      all: [*standing, {happened: notice_served}, {not: {happened: {event: [alternative_remedy_granted, convicted]}}}]
  fine_paid:
    follows: [convicted, notice_issued]
    suggest:
      all: [{happened: {event: convicted, annulled: false}}, {not: {settled: fines}}]
  fine_refunded:
    follows: notice_issued
  appeal_filed:
    label: Appeal filed
    action: Record an appeal
    topic: Appeal
    follows: notice_issued
  hearing_held:
    label: Appeal heard by the Town Board
    action: Record the hearing
    topic: Appeal
    follows: appeal_filed
  appeal_decided:
    label: Appeal decided
    action: Record the Town Board's decision
    topic: Appeal
    follows: appeal_filed
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices: {affirmed: The notice stands, reversed: The notice is reversed}
    annuls: {field: outcome, is: reversed}
    suggest:
      all: [{happened: hearing_held}, {not: {happened: appeal_decided}}]
  decision_filed:
    label: Decision filed with the Town Clerk
    action: Record filing of the decision
    topic: Appeal
    follows: appeal_decided
  decision_mailed:
    label: Decision mailed
    action: Record mailing of the decision
    topic: Appeal
    follows: appeal_decided
    fields:
      method: {type: choice, label: Method, choices: methods}
      tracking: {type: text, label: Tracking number}
    suggest:
      happened: &came_back
        event: decision_mailed
        if:
          all:
            - {happened: {event: delivery_failed, under: this}}
            - {not: {happened: {event: decision_mailed, repeats: this, order: after}}}
            - {not: {happened: {event: delivery_confirmed, under: this}}}
  delivery_confirmed:
    follows: decision_mailed
    offer: &awaiting_delivery
      happened: &in_the_mail
        event: decision_mailed
        if: {not: {happened: {event: [delivery_confirmed, delivery_failed, decision_mailed], order: after}}}
  delivery_failed:
    follows: decision_mailed
    offer: *awaiting_delivery
  abatement_completed:
    offer:
      all:
        - any: [{clock: abate, status: overdue}, {clock: complete_plan, status: overdue}, {clock: correct_after_appeal, status: overdue}]
        - {not: {happened: abatement_completed}}
  tmdl_approved:
    label: TMDL approved by EPA
    action: Record approval of a TMDL
    of_place: true
    of_program: true
    topic: The town's permit
    help: A total maximum daily load whose stormwater allocation the town does not meet.
  earlier_tmdl_found:
    label: Older TMDL found unmet
    action: Record an older TMDL
    of_place: true
    of_program: true
    topic: The town's permit
    help: One whose stormwater allocation the town had not met before September 10, 2003. Give the day on which you found that.
  standards_notice_received:
    label: Town notified about a water quality standard
    action: Record a water quality notice
    of_place: true
    of_program: true
    topic: The town's permit
    help: Word that the town's own stormwater may have broken a water quality standard, or could help to break one.
  standards_actions_taken:
    label: Action on the water quality notice completed
    action: Record the action completed
    of_place: true
    of_program: true
    topic: The town's permit
  listed_water_found:
    label: Discharge to a 303(d) listed water found
    action: Record a listed water
    of_place: true
    of_program: true
    topic: The town's permit
    help: An impaired water into which the town's drains run. Name the water and its listed pollutant.
  listed_water_ended:
    label: Water no longer listed, or no longer discharged to
    action: Record the end of a listing
    of_place: true
    of_program: true
    topic: The town's permit
  program_updated:
    label: Stormwater program updated
    action: Record the updated program
    of_place: true
    of_program: true
    topic: The town's permit

warnings:
  other_mail_unconfirmed:
    label: Decision mailed, delivery not yet confirmed
    on: *in_the_mail
  other_mail_came_back:
    on: *came_back
