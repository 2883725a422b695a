# Termination (231-10B, 231-12). The order is an `order_issued`. One that states no ground draws warnings, never defects.
include: common/termination

lists:
  termination_grounds:
    illicit_discharge: It would abate or reduce an illicit discharge (§ 231-10B)
    permit_breach: Breach of permit conditions or discharge limits (§ 231-12A(1))
    misreporting: Not reporting the discharge accurately (§ 231-12A(2))
    unreported_change: Not reporting significant changes beforehand (§ 231-12A(3))
    access_refused: Refusing reasonable access (§ 231-12A(4))

events:
  termination_proposed:
    # It comes ahead of a show-cause notice of the same day.
    after: correction_plan_received
    fields:
      ground: {type: choice, label: Ground, required: true, choices: termination_grounds}
      petition_by: {label: Last day before the city acts}

moments:
  termination_proposal: {cite: "231-10B, 231-12B"}
  termination_notice: {cite: "231-10B, 231-12B"}
  termination_ruled: {cite: 231-10B}
  termination:
    label: The termination that is in force
    cite: 231-10B
    time:
      event: order_issued
      where: {kind: termination}
      annulled: false
      pick: last
      if: {not: {happened: {event: access_reinstated, order: after}}}
  any_termination:
    label: A termination, whether or not it stands
    cite: 231-10B
    time: {event: order_issued, where: {kind: termination}, also: [defective, presumed]}

clocks:
  petition: {cite: 231-10B}
  schedule_petition: {cite: 231-10B}
  hear_petition: {cite: 231-10B}
  decide_petition: {cite: 231-10B}
  answer_reinstatement: {cite: 231-10B}

defects:
  termination_without_notice:
    cite: 231-10B, 231-12B
    on: {event: order_issued, where: {kind: termination}, if: {all: [{field: ground, stated: true}, {not: {passed: {moment: termination_notice}}}]}}
  termination_without_show_cause:
    label: The user had no chance to show cause
    cite: 231-12B
    on:
      event: order_issued
      where: {kind: termination, ground: [permit_breach, misreporting, unreported_change, access_refused]}
      if:
        all:
          - {passed: {moment: termination_notice}}
          - not:
              happened:
                event: show_cause_held
                if: {all: [{time: this, after: {moment: termination_notice}}, {happened: {event: show_cause_served, beside: this, order: before}}]}
    text: On this ground the user must first be offered a show-cause hearing under § 231-17, properly noticed.
    remedy: Serve the show-cause notice and hold the hearing. If the user stays away, record it as held and say so.
  no_proposal: {cite: 231-10B}
  no_termination: {cite: 231-10B}
  reconnection_no_offense: {cite: 231-10B}

warnings:
  termination_unnoticed:
    label: No notice of the proposed termination is on record
    cite: 231-10B, 231-12B
    on:
      event: order_issued
      where: {kind: termination}
      annulled: false
      if:
        all:
          - {field: ground, stated: false}
          - {not: {happened: {event: termination_notice_served, order: before}}}
    text: >-
      A termination stands only if the user was first notified that it was proposed. Record that notice, and give the
      order its ground.
  termination_ground_changed:
    label: The ground is not the one that was proposed
    cite: 231-10B, 231-12B
    on:
      event: order_issued
      where: {kind: termination}
      if:
        all:
          - {field: ground, stated: true}
          - not:
              any:
                - all: [{field: ground, is: illicit_discharge}, {happened: {event: termination_proposed, where: {ground: illicit_discharge}}}]
                - all: [{field: ground, is: permit_breach}, {happened: {event: termination_proposed, where: {ground: permit_breach}}}]
                - all: [{field: ground, is: misreporting}, {happened: {event: termination_proposed, where: {ground: misreporting}}}]
                - all: [{field: ground, is: unreported_change}, {happened: {event: termination_proposed, where: {ground: unreported_change}}}]
                - all: [{field: ground, is: access_refused}, {happened: {event: termination_proposed, where: {ground: access_refused}}}]
    text: The user was not told of this ground, and so had no chance to answer it.
  terminated_despite_cause:
    label: The show-cause hearing ended with no action to be taken
    cite: 231-12B
    on:
      event: order_issued
      where: {kind: termination}
      if: {field: outcome, of: {event: show_cause_decided, order: before, pick: last}, is: dropped}
    text: The last show-cause hearing decided that the proposed action would not be taken.
  terminated_too_soon:
    cite: 231-10B
    on:
      event: order_issued
      where: {kind: termination}
      if:
        any:
          - happened:
              event: reconsideration_requested
              order: before
              if: {not: {happened: {event: [reconsideration_decided, termination_dropped], order: after}}}
          - all:
              - {not: {time: this, after: {field: petition_by, of: {event: termination_proposed, order: before, pick: last}}}}
              - {not: {happened: {event: reconsideration_decided, order: before}}}
  decided_unheard: {cite: 231-10B}
  reconnection_unanswered: {cite: 231-10B}

tracks:
  termination:
    label: Termination of access
    group: orders
    cite: 231-10B, 231-12
    text: >-
      Ends a user's discharge to the storm drains. The user must be notified first and may petition the Superintendent.
      On a ground in § 231-12A, they must also be offered a show-cause hearing.
    stages:
      proposed: {step: termination_proposed, label: Notice of the proposal, action: Write the notice of proposed termination, opens: true}
      served: {step: termination_notice_served, label: Service of the notice, action: Record service}
      show_cause:
        step: {event: show_cause_scheduled, if: &proposed {happened: {event: termination_proposed, order: before}}}
        label: Show-cause notice
        cite: 231-12B, 231-17
        note: It must be served at least 15 days before the hearing.
        if: &under_12 {field: ground, is: [permit_breach, misreporting, unreported_change, access_refused]}
      show_cause_served: {step: {event: show_cause_served, if: *proposed}, label: Service of the show-cause notice, if: *under_12}
      show_cause_held: {step: {event: show_cause_held, if: *proposed}, label: The show-cause hearing, if: *under_12}
      show_cause_decided: {step: {event: show_cause_decided, if: *proposed}, label: Its result, optional: true, if: *under_12}
      petition: {step: reconsideration_requested, label: Petition for reconsideration, action: Record a petition, cite: 231-10B, optional: true}
      scheduled: {step: reconsideration_scheduled, label: Notice of the hearing on the petition, optional: true, if: &petitioned {happened: reconsideration_requested}}
      held: {step: reconsideration_held, label: The hearing on the petition, optional: true, if: *petitioned}
      decided: {step: reconsideration_decided, label: The written determination, optional: true, if: *petitioned}
      dropped: {step: termination_dropped, label: Proposal dropped, optional: true}
      terminated: {step: {event: order_issued, where: {kind: termination}}, label: The order, action: Write the termination order, opens: true}
      order_served:
        step: {event: order_served, if: &of_termination {happened: {event: order_issued, above: this, where: {kind: termination}, also: defective}}}
        label: Service of the order
        cite: 231-13C(2)
      hearing:
        step: {event: hearing_requested, if: *of_termination}
        label: Request for a hearing before the board
        action: Record a request for a hearing
        cite: 231-13C(3)
        note: The board must start it within five days of the request.
        optional: true
        if: {passed: {moment: any_termination}}
      reconnected:
        step: reconnected_unapproved
        label: Reconnection without approval
        cite: 231-10B
        note: This is an offense of its own.
        optional: true
        if: &terminated {passed: {moment: any_termination}}
      requested: {step: reinstatement_requested, label: Request to reinstate, optional: true, if: *terminated}
      denied: {step: reinstatement_denied, label: Denial, optional: true, if: *terminated}
      reinstated: {step: access_reinstated, label: Reinstatement, cite: 231-10B, optional: true, if: *terminated}
    ended:
      any:
        - {happened: {event: access_reinstated, order: after}}
        - {happened: {event: termination_dropped, under: this}}
        - {happened: {event: reconsideration_decided, under: this, where: {outcome: keep}}}
        - {happened: {event: order_issued, where: {kind: termination}, order: after, annulled: true}}
