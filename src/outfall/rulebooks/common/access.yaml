# Suspension and termination for a town whose ordinance has no general power to issue orders.
# Include it after common/suspension and common/termination.

events:
  access_suspended:
    label: Access suspended in an emergency
    action: Suspend access in an emergency
    topic: Suspension
    help: No notice is needed first. If it was ordered by word of mouth, give that time.
    after: notice_received
    presumed: false
    fields:
      danger: {type: text, label: The discharge and its danger, required: true, rows: 3}
  suspension_served:
    label: Told of the suspension
    action: Record that they were told of the suspension
    topic: Suspension
    help: The duty to stop starts when they are told, so give the time too.
    after: access_suspended
    follows: access_suspended
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      all: [{happened: access_suspended}, {not: {happened: {event: [suspension_served, suspension_lifted]}}}]
  discharge_stopped: {follows: access_suspended}
  suspension_disobeyed: {follows: access_suspended}
  town_intervened: {follows: access_suspended}
  suspension_lifted: {follows: access_suspended}
  access_terminated:
    label: Access terminated
    action: Terminate access
    topic: Termination
    after: termination_dropped
    suggest:
      all:
        - {passed: {moment: termination_notice}}
        - {not: {passed: {moment: termination}}}
        - {not: {correction: claimed}}
        - any: [{clock: petition, status: lapsed}, {time: {moment: termination_ruled}, after: {moment: termination_notice}}]

moments:
  suspension:
    label: The suspension that a step belongs to
    time: {event: access_suspended, above: this}
  termination:
    label: The termination that is in force
    time: {event: access_terminated, pick: last, if: {not: {happened: {event: access_reinstated, order: after}}}}
  any_termination:
    label: A termination, whether or not it stands
    time: {event: access_terminated, also: defective}

clocks:
  stop_discharge:
    starts: {event: suspension_served, if: {not: {field: method, is: [certified_mail, registered_mail, first_class_mail, certified_and_first_class_mail]}}}
    once_per: access_suspended

defects:
  no_suspension:
    on:
      event: [suspension_served, discharge_stopped, suspension_disobeyed, town_intervened, suspension_lifted]
      if: {not: {passed: {moment: suspension}}}
  termination_without_notice:
    on: {event: access_terminated, if: {not: {passed: {moment: termination_notice}}}}

warnings:
  terminated_too_soon:
    on:
      event: access_terminated
      if:
        any:
          - happened:
              event: reconsideration_requested
              order: before
              if: {not: {happened: {event: [reconsideration_decided, termination_dropped], order: after}}}
          - all:
              - {not: {time: this, after: {field: petition_by, of: {event: termination_proposed, order: before, pick: last}}}}
              - {not: {happened: {event: reconsideration_decided, order: before}}}

tracks:
  suspension:
    label: Emergency suspension
    group: orders
    text: >-
      Stops an actual or threatened discharge that presents, or may present, imminent and substantial danger. It needs
      no notice beforehand.
    stages:
      ordered: {step: access_suspended, label: The order, action: Write the suspension order, opens: true}
      told:
        step: suspension_served
        label: Telling them
        note: From then they must stop at once. Mailing does not tell them in time, so it starts no deadline.
      # The place for written reasons after the order. A town fills these two in, or removes them.
      reasons: {}
      reasons_served: {}
      stopped: {step: discharge_stopped, label: The discharge stops}
      disobeyed: {step: suspension_disobeyed, label: Disobeying it, optional: true}
      intervened:
        step: town_intervened
        label: The town's own steps
        note: If the order is disobeyed, the town may do what is needed to prevent or limit the harm.
        optional: true
      cost: {step: {event: cost_recorded, if: {happened: {event: town_intervened, order: before}}}, label: What they cost, if: {happened: town_intervened}, optional: true}
      lifted: {step: suspension_lifted, label: Lifting it, optional: true}
    ended: {any: [{happened: {event: suspension_lifted, under: this}}, {happened: {event: access_terminated, order: after}}]}
  termination:
    label: Termination of access
    group: orders
    text: >-
      Ends a violator's access to the storm drains, where that would stop or reduce an illicit discharge. The violator
      must be notified first, and may petition for reconsideration and a hearing.
    stages:
      proposed: {step: termination_proposed, label: Notice of the proposal, action: Write the notice of proposed termination, opens: true}
      served: {step: termination_notice_served, label: Service of the notice, action: Record service}
      petition: {step: reconsideration_requested, label: Petition for reconsideration, action: Record a petition, optional: true}
      scheduled: {step: reconsideration_scheduled, label: Notice of the hearing, optional: true, if: &petitioned {happened: reconsideration_requested}}
      held: {step: reconsideration_held, label: The hearing, optional: true, if: *petitioned}
      decided: {step: reconsideration_decided, label: The written determination, optional: true, if: *petitioned}
      dropped: {step: termination_dropped, label: Proposal dropped, optional: true}
      terminated: {step: access_terminated, label: Termination, opens: true}
      reconnected:
        step: reconnected_unapproved
        label: Reconnection without approval
        note: This is an offense of its own.
        optional: true
        if: &terminated {passed: {moment: any_termination}}
      requested: {step: reinstatement_requested, label: Request to reinstate, optional: true, if: *terminated}
      denied: {step: reinstatement_denied, label: Denial, optional: true, if: *terminated}
      reinstated: {step: access_reinstated, label: Reinstatement, optional: true, if: *terminated}
    ended:
      any:
        - {happened: {event: access_reinstated, order: after}}
        - {happened: {event: termination_dropped, under: this}}
        - {happened: {event: reconsideration_decided, under: this, where: {outcome: keep}}}
