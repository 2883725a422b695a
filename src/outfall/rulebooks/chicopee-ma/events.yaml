procedure:
  - discharge_planned
  - application_complete
  - permit_issued
  - renewal_applied
  - transfer_planned
  - transfer_notice_received
  - transfer_approved
  - transfer_completed
  - work_stopped
  - soil_stabilized
  - work_resumed
  - construction_completed
  - as_built_received
  - maintenance_notice_served
  - repair_completed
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
  - show_cause_scheduled
  - show_cause_served
  - show_cause_held
  - order_issued
  - order_served
  - corrected
  - compliance_reported
  - reinspected
  - ticket_issued
  - ticket_served
  - delivery_failed
  - delivery_confirmed
  - ticket_contested
  - ticket_decided
  - fine_paid
  - notice_hearing_requested
  - hearing_requested
  - hearing_started
  - hearing_concluded
  - hearing_decided
  - ticket_withdrawn
  - order_withdrawn
  - notice_withdrawn
  - fine_refunded
  - abatement_completed
  - cost_notice_sent
  - cost_notice_received
  - protest_filed
  - protest_decided
  - court_decided
  - payment_received

lists:
  order_kinds:
    enforcement: Enforcement order
    administrative: Administrative order
    suspension: Suspension
    termination: Termination
    decision: Another decision, such as denying a permit

events:
  compliance_reported: {of_place: true}
  emergency_notified:
    fields:
      agency:
        type: choice
        label: Agency
        choices: {fire: Fire Department, police: Police Department, public_works: Public Works, board_of_health: Board of Health}
  notice_issued:
    fields:
      offers_hearing:
        type: flag
        label: Does it offer a hearing?
        help: If it does, serving it starts the time to ask for one.
  correction_plan_received:
    follows: [notice_issued, order_issued, violation_found]

  ticket_issued:
    label: Ticket issued
    action: Issue a ticket
    topic: Fines
    follows: [notice_issued, order_issued, violation_found]
    instrument: true
    fields:
      offense_date: {type: date, label: Date of the offense, required: true, lies: behind}
      amount: {type: money, label: Fine}
    suggest:
      all:
        - {happened: {event: reinspected, where: {corrected: false}, if: {not: {happened: {event: ticket_issued, order: after}}}}}
        - {not: {correction: claimed}}
        - &standing {happened: {event: [violation_found, notice_issued, order_issued], annulled: false, also: presumed}}
    offer: *standing
  ticket_served:
    label: Ticket delivered
    action: Record delivery of the ticket
    topic: Fines
    help: For mail, give the day it was mailed.
    follows: ticket_issued
    field_work: true
    fields: &service
      method: {type: choice, label: Method, choices: methods}
      tracking: {type: text, label: Tracking number}
    suggest:
      happened:
        event: ticket_served
        if: &came_back
          all:
            - {happened: {event: delivery_failed, under: this}}
            - {not: {happened: {event: delivery_confirmed, under: this}}}
            - not:
                happened:
                  event: &mailings [ticket_served, order_served, show_cause_served, maintenance_notice_served]
                  repeats: this
                  order: after
  ticket_contested:
    label: Ticket contested
    action: Record that the ticket is contested
    topic: Fines
    follows: ticket_issued
  ticket_decided:
    label: Court decided on the ticket
    action: Record the court's finding on the ticket
    topic: Fines
    follows: ticket_issued
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices: {affirmed: The offense was committed, reversed: The ticket is dismissed}
    annuls: {field: outcome, is: reversed}
    suggest:
      all: [{happened: ticket_contested}, {not: {happened: ticket_decided}}]
  ticket_withdrawn:
    label: Ticket withdrawn
    action: Withdraw the ticket
    topic: Fines
    follows: ticket_issued
    annuls: true
    offer: {happened: ticket_issued}
  fine_paid:
    follows: ticket_issued
    offer:
      all: [{happened: {event: ticket_issued, annulled: false}}, {not: {settled: fines}}]
  fine_refunded:
    follows: ticket_issued

  corrected:
    offer: {all: [*standing, {not: {correction: claimed}}]}
  reinspected:
    offer: {all: [*standing, {not: {correction: confirmed}}]}

  order_issued:
    label: Order issued
    action: Record an order
    topic: Orders
    follows: violation_found
    instrument: true
    fields:
      kind: {type: choice, label: Kind, choices: order_kinds}
      correct_by: {type: date, label: Date set for the work, lies: ahead, help: Only if the order sets one.}
    offer:
      all: [*standing, {not: {correction: claimed}}]
  order_served:
    label: Order served
    action: Record service of the order
    topic: Orders
    follows: order_issued
    match: kind
    stands_alone: true
    field_work: true
    fields:
      kind: {type: choice, label: Kind, choices: order_kinds}
      <<: *service
    suggest:
      any:
        - all: [{happened: order_issued}, {not: {happened: order_served}}]
        - {happened: {event: order_served, if: *came_back}}
  order_withdrawn:
    label: Order withdrawn
    action: Withdraw the order
    topic: Orders
    follows: order_issued
    annuls: true
    offer: {happened: {event: order_issued, also: presumed}}
  show_cause_scheduled:
    label: Show-cause hearing scheduled
    action: Schedule a show-cause hearing
    topic: Orders
    presumed: false
    fields:
      date: {type: date, label: Date of the hearing, required: true, lies: ahead}
    offer:
      all:
        - *standing
        - {not: {correction: claimed}}
        - {not: {happened: {event: show_cause_scheduled, if: {not: {passed: {field: date}}}}}}
  show_cause_served:
    label: Show-cause notice served
    action: Record service of the show-cause notice
    topic: Orders
    follows: show_cause_scheduled
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest: {happened: {event: show_cause_served, if: *came_back}}
  show_cause_held:
    label: Show-cause hearing held
    action: Record the show-cause hearing
    topic: Orders
    follows: show_cause_scheduled
    offer:
      all: [{happened: show_cause_served}, {not: {happened: show_cause_held}}]
  delivery_confirmed:
    follows: *mailings
    offer: &awaiting_delivery
      happened: &in_the_mail
        event: *mailings
        annulled: false
        where: {method: [certified_mail, registered_mail, certified_and_first_class_mail]}
        if: {not: {happened: {event: [delivery_confirmed, delivery_failed], under: this}}}
  delivery_failed:
    follows: *mailings
    offer: *awaiting_delivery

  # Apart from a hearing on an order: each has its own time limit, and the board withdraws only what was challenged.
  notice_hearing_requested:
    label: Hearing on the notice requested
    action: Record a request for a hearing on the notice
    topic: Appeal
    follows: notice_issued
  hearing_requested:
    label: Hearing requested
    action: Record a request for a hearing on an order
    topic: Appeal
    follows: order_issued
  hearing_started:
    label: Hearing started
    action: Record the start of the hearing
    topic: Appeal
    follows: [decision_hearing_requested, notice_hearing_requested, hearing_requested]
  hearing_concluded:
    label: Hearing concluded
    action: Record the end of the hearing
    topic: Appeal
    follows: hearing_started
  hearing_decided:
    label: Hearing board decided
    action: Record the board's decision
    topic: Appeal
    follows: hearing_concluded
    fields:
      outcome:
        type: choice
        label: Outcome
        required: true
        choices: {sustained: The order is sustained, modified: The order is modified, withdrawn: The order is withdrawn}
      present: {type: count, label: Commissioners present}
      in_favor: {type: count, label: Votes in favor, at_most: present}
    annuls: {field: outcome, is: withdrawn}

  cost_notice_sent:
    label: Notice of costs sent
    action: Record the notice of costs
    topic: Costs
    follows: abatement_completed
    fields:
      tracking: {type: text, label: Tracking number}
  cost_notice_received:
    label: Notice of costs received
    action: Record receipt of the notice of costs
    topic: Costs
    follows: abatement_completed
    stands_alone: true
    suggest:
      happened: &costs_in_the_mail
        event: cost_notice_sent
        if: {not: {happened: {event: [cost_notice_received, payment_received]}}}
  protest_filed:
    label: Protest of the costs filed
    action: Record a protest of the costs
    topic: Costs
    follows: abatement_completed
  protest_decided:
    label: Protest decided
    action: Record the decision on the protest
    topic: Costs
    follows: protest_filed
    fields: &new_amount
      amount: {type: money, label: Costs as decided, help: Leave empty if the amount is unchanged.}
    suggest:
      all: [{happened: protest_filed}, {not: {happened: {event: [protest_decided, court_decided]}}}]
  court_decided:
    label: Court decided on the costs
    action: Record the court's decision on the costs
    topic: Costs
    follows: protest_filed
    fields: *new_amount
    offer:
      all: [{happened: protest_decided}, {not: {happened: court_decided}}, {not: {settled: costs}}]

  discharge_planned:
    label: New discharge planned
    action: Record a planned discharge
    topic: Permit
    fields:
      date: {type: date, label: Date it is to begin, required: true, lies: ahead}
  application_complete:
    label: Complete application received
    action: Record the complete application
    topic: Permit
  permit_issued:
    label: Permit issued
    action: Record a permit
    topic: Permit
    fields:
      effective: {type: date, label: Takes effect, help: Leave empty for the day of issue.}
      expires: {type: date, label: Expires, required: true, lies: ahead}
      significant_user: {type: flag, label: "Is this a significant user?"}
    offer:
      happened: {event: [application_complete, renewal_applied], if: {not: {happened: {event: permit_issued, order: after}}}}
  renewal_applied:
    label: Renewal applied for
    action: Record the application to renew
    topic: Permit
  transfer_planned:
    label: Transfer of the permit planned
    action: Record a planned transfer
    topic: Permit
    presumed: false
    fields:
      date: {type: date, label: Date of the transfer, required: true, lies: ahead}
  transfer_notice_received:
    label: Notice of the transfer received
    action: Record notice of the transfer
    topic: Permit
    follows: transfer_planned
  transfer_approved:
    label: Transfer approved
    action: Approve the transfer
    topic: Permit
    follows: transfer_planned
    suggest:
      all: [{happened: transfer_notice_received}, {not: {happened: transfer_approved}}]
  transfer_completed:
    label: Transfer completed
    action: Record the transfer
    topic: Permit
    follows: transfer_planned
    offer:
      all: [{happened: transfer_approved}, {not: {happened: transfer_completed}}]
  work_stopped:
    label: Earthwork stopped
    action: Record that earthwork stopped
    topic: Construction and upkeep
    field_work: true
  work_resumed:
    label: Earthwork resumed
    action: Record that earthwork resumed
    topic: Construction and upkeep
    field_work: true
    offer: {clock: stabilize_soil, status: open}
  soil_stabilized:
    label: Soil stabilized
    action: Record that the soil is stabilized
    topic: Construction and upkeep
    field_work: true
  construction_completed:
    label: Construction completed
    action: Record the end of construction
    topic: Construction and upkeep
    field_work: true
  as_built_received:
    label: As-built plans received
    action: Record the as-built plans
    topic: Construction and upkeep
  maintenance_notice_served:
    label: Notice to repair served
    action: Record a notice to repair
    topic: Construction and upkeep
    fields: *service
  repair_completed:
    label: Repair completed
    action: Record the repair
    topic: Construction and upkeep
    field_work: true

warnings:
  hearing_without_order:
    label: No order is on record for this hearing
    cite: 231-13C(2)
    on:
      event: hearing_requested
      if:
        all:
          - {happened: {event: notice_issued, where: {offers_hearing: true}}}
          - {not: {happened: {event: [order_issued, order_served]}}}
    text: If it is the notice that is challenged, record a request for a hearing on the notice instead.
  other_mail_unconfirmed:
    on: *in_the_mail
  other_mail_came_back:
    on: {event: *mailings, annulled: false, if: *came_back}
  costs_in_the_mail:
    label: Notice of costs sent, receipt not yet confirmed
    kind: mail
    cite: 231-14B(2)
    on: *costs_in_the_mail
    text: The 30 days to protest or pay start only on receipt, and receipt is never presumed.
