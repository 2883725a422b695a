# Emergency suspension (231-10A, 231-11). The order is an `order_issued`; these rules judge it only when it states its ground.
include: common/suspension

events:
  order_issued:
    fields:
      ground:
        type: choice
        label: Ground
        help: Only for a suspension or a termination. With it, Outfall checks the notice that had to come first.
        choices:
          imminent_harm: Suspension for imminent risk of harm (§ 231-10A)
          danger_to_persons: Suspension of the permit for danger to people (§ 231-11A)
          danger_to_system: Suspension for a threat to the system or the environment (§ 231-11B)
          illicit_discharge: Termination to abate or reduce an illicit discharge (§ 231-10B)
          permit_breach: Termination for breach of permit conditions or limits (§ 231-12A(1))
          misreporting: Termination for inaccurate reports (§ 231-12A(2))
          unreported_change: Termination for not reporting significant changes (§ 231-12A(3))
          access_refused: Termination for refusing reasonable access (§ 231-12A(4))
      endangered:
        type: flag
        label: Is the user responsible for a discharge that presented imminent endangerment?
        help: If so, even in part, they owe a written statement (§ 231-11D).
  suspension_proposed:
    label: Written warning of suspension issued
    action: Write a warning of suspension
    topic: Suspension
    # Ahead of any notice of the same day, which would otherwise carry an untimed warning past the order.
    after: violation_found
    presumed: false
    fields:
      respond_by: {type: date, label: Time to respond by, required: true, lies: ahead, timed: true}
  suspension_notice_given:
    label: User warned of a suspension
    action: Record that the user was warned
    topic: Suspension
    help: A phone call or a word on site is enough. Give the time too.
    after: suspension_proposed
    follows: suspension_proposed
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      told: {type: text, label: Who was told}
      respond_by:
        type: date
        label: Time they were given to respond by
        lies: ahead
        timed: true
        help: For § 231-11B, unless a written warning names it. The chapter sets no period.
    suggest:
      all: [{happened: suspension_proposed}, {not: {happened: {event: suspension_notice_given, beside: this}}}]
  suspension_response_received:
    label: User responded to the warning
    action: Record the user's response
    topic: Suspension
    help: Record it too if they were asked and had nothing to say.
    after: suspension_notice_given
    field_work: true
    fields:
      said: {type: text, label: What they said, required: true, rows: 3}
  suspension_dropped:
    label: Decided not to suspend
    action: Record that there will be no suspension
    topic: Suspension
    after: suspension_response_received
    fields:
      why: {type: text, label: Why, required: true, rows: 2}
  discharge_stopped: {follows: order_issued}
  suspension_disobeyed: {follows: order_issued}
  town_intervened: {label: The city took its own steps, action: Record the city's own steps, follows: order_issued}
  suspension_lifted: {follows: order_issued}
  statement_received:
    label: User's written statement received
    action: Record the user's written statement
    topic: Suspension
    help: Attach it below.
    after: town_intervened
    fields:
      causes: {type: flag, label: "Does it describe the causes in detail?", required: true}
      measures: {type: flag, label: "Does it describe the measures taken to prevent another?", required: true}

moments:
  suspension:
    label: The suspension that a step belongs to
    cite: 231-10A, 231-11
    time: {event: order_issued, above: this, where: {kind: suspension}, also: [defective, presumed]}
  this_step:
    label: The step that a rule is about
    cite: 231-11D
    time: this

clocks:
  respond_to_warning:
    label: Respond to the warning of suspension
    party: respondent
    kind: right
    cite: 231-11B
    starts: {event: suspension_notice_given, if: {time: this, before: &respond_by {first: [{field: respond_by}, {field: respond_by, of: {event: suspension_proposed, above: this}}]}}}
    due: *respond_by
    met_by: {event: suspension_response_received, shared: true}
    moot_by: {event: [suspension_dropped, order_issued], shared: true, if: {any: [{field: why, stated: true}, {field: kind, is: suspension}]}}
    note: Staff set this time. The chapter sets none.
  stop_discharge:
    cite: 231-11C
    starts:
      - event: order_served
        if:
          all:
            - &with_ground {happened: {event: order_issued, above: this, where: {kind: suspension}, if: {field: ground, stated: true}}}
            - any:
                - {field: method, stated: false}
                - {not: {field: method, is: [certified_mail, registered_mail, first_class_mail, certified_and_first_class_mail]}}
      - {event: delivery_confirmed, if: *with_ground}
    once_per: order_issued
  submit_statement:
    label: Submit a written statement of causes and measures
    party: respondent
    cite: 231-11D
    starts: {event: order_issued, where: {endangered: true}}
    due:
      count: 1 day
      before:
        earliest:
          # The first hearing that comes after the order, as it was last set.
          - field: date
            of:
              event: show_cause_scheduled
              if:
                all:
                  - &later {time: {field: date}, after: {moment: this_step}}
                  - {not: {happened: {event: show_cause_cancelled, under: this}}}
                  - any: [{not: {happened: {event: show_cause_scheduled, order: after}}}, {happened: {event: show_cause_held, under: this}}]
          - field: date
            of:
              event: reconsideration_scheduled
              if: {all: [*later, {not: {happened: {event: reconsideration_scheduled, order: after, repeats: this}}}]}
    no_date: It is due before the day of any show-cause or termination hearing, and none has been scheduled.
    met_by: {event: statement_received, early: true, shared: true}

defects:
  no_suspension: {cite: 231-11C}
  suspension_without_notice:
    label: The user had no notice of the suspension
    cite: 231-11A, B
    on:
      event: order_issued
      where: {kind: suspension, ground: [danger_to_persons, danger_to_system]}
      if:
        not:
          happened: &warned
            event: suspension_notice_given
            if: &unspent
              all:
                - {not: {happened: {event: suspension_dropped, order: after}}}
                - {not: {happened: {event: order_issued, order: after, if: {happened: {event: suspension_lifted, under: this}}}}}
    text: On this ground the user must be told first, if only informally.
    remedy: Warn the user and record it. For an illegal discharge with imminent risk of harm, § 231-10A needs no notice.
  suspension_without_response:
    label: The user had no chance to respond
    cite: 231-11B
    on:
      event: order_issued
      where: {kind: suspension, ground: danger_to_system}
      if:
        all:
          - {happened: *warned}
          - not:
              happened:
                event: suspension_notice_given
                if:
                  all:
                    - *unspent
                    - any:
                        - {happened: {event: suspension_response_received, order: after, also: late}}
                        - all: [{time: this, before: *respond_by}, {passed: *respond_by}]
    text: On this ground the user must have a chance to respond. They have not responded, and no time given to them has run out.
    remedy: Record their response, or wait until the time that they were given has passed. No hearing is needed (§ 231-11E).
    stands_from: {clock: respond_to_warning}
  statement_incomplete:
    label: The statement is incomplete
    cite: 231-11D
    on: {event: statement_received, if: {any: [{field: causes, is: false}, {field: measures, is: false}]}}
    text: The statement must describe both the causes and the measures taken to prevent another such discharge.
    remedy: Ask the user to complete it.
  resumption_barred:
    label: Termination proceedings have begun
    cite: 231-11C
    on:
      event: suspension_lifted
      if:
        happened:
          event: termination_proposed
          where: {ground: [permit_breach, misreporting, unreported_change, access_refused]}
          if: &pending
            all:
              - {not: {happened: {event: termination_dropped, under: this}}}
              - {not: {happened: {event: reconsideration_decided, under: this, where: {outcome: keep}}}}
              - {not: {happened: {event: access_reinstated, order: after}}}
    text: A suspended discharge may not resume once proceedings to terminate it under § 231-12 have been started.
    remedy: If those proceedings are over, record that the proposed termination was dropped.

warnings:
  intervened_unprompted: {cite: "231-10A, 231-11C"}
  suspension_ground_unstated:
    label: The ground of the suspension is not on record
    cite: 231-10A, 231-11A, B
    on:
      event: order_issued
      where: {kind: suspension}
      if: {any: [{field: ground, stated: false}, {not: {field: ground, is: [imminent_harm, danger_to_persons, danger_to_system]}}]}
    text: Without one of the three grounds for suspension, Outfall cannot check that the user had the notice that was due.
  resumed_while_terminating:
    label: A termination has been proposed
    cite: 231-10B, 231-11C
    on:
      event: suspension_lifted
      if: {happened: {event: termination_proposed, order: before, where: {ground: illicit_discharge}, if: *pending}}
    text: >-
      The bar on resuming names proceedings under § 231-12, and this one is under § 231-10B. Allowing the discharge to
      resume may still undercut it.

tracks:
  suspension:
    label: Emergency suspension
    group: orders
    cite: 231-10A, 231-11
    text: >-
      Stops a dangerous discharge at once, with no hearing first. An illegal discharge with imminent risk of harm needs
      no notice (§ 231-10A). Suspending a permit for danger to people needs informal notice (§ 231-11A). A threat to the
      system or the environment needs notice and a chance to respond (§ 231-11B).
    stages:
      proposed: {step: suspension_proposed, label: Written warning, cite: 231-11B, note: The warning need not be in writing., optional: true, opens: true}
      warned: {step: suspension_notice_given, label: Warning the user, action: Record a warning, cite: "231-11A, B", optional: true, opens: true}
      response: {step: suspension_response_received, label: The user's response, cite: 231-11B, optional: true, if: &undecided {not: {happened: {event: order_issued, where: {kind: suspension}, if: {not: {time: this, before: {moment: this_step}}}}}}}
      dropped: {step: suspension_dropped, label: No suspension after all, optional: true, if: *undecided}
      ordered: {step: {event: order_issued, where: {kind: suspension}}, label: The order, action: Write the suspension order, opens: true}
      served:
        step: {event: order_served, if: &of_suspension {passed: {moment: suspension}}}
        label: Service
        cite: 231-11C
        note: Once told, the user must stop at once. Give the time as well as the day.
      stopped: {step: discharge_stopped, label: The discharge stops, cite: 231-11C}
      disobeyed: {step: suspension_disobeyed, label: Disobeying it, optional: true}
      intervened:
        step: town_intervened
        label: The city's own steps
        cite: 231-10A, 231-11C
        note: If the order is disobeyed, the city may do what is needed to limit the harm, and may sever the connection.
        optional: true
      cost: {step: {event: cost_recorded, if: {happened: {event: town_intervened, order: before}}}, label: What they cost, if: {happened: town_intervened}, cite: 231-20, optional: true}
      statement:
        step: statement_received
        label: The user's written statement
        cite: 231-11D
        note: A user responsible for imminent endangerment owes it before the day of any show-cause or termination hearing.
        if: {field: endangered, is: true}
      hearing: {step: {event: hearing_requested, if: *of_suspension}, label: Request for a hearing, action: Record a request for a hearing, cite: 231-13C, optional: true}
      lifted:
        step: suspension_lifted
        label: Resuming the discharge
        cite: 231-11C
        note: The user must show that the danger has passed. It is barred once termination proceedings under § 231-12 have begun.
        optional: true
    ended:
      any:
        - {happened: {event: suspension_lifted, under: this}}
        - {happened: {event: order_issued, where: {kind: termination}, order: after, annulled: false}}
        # A warning is over once it has led to an order, or to none.
        - all:
            - {field: kind, stated: false}
            - any:
                - {happened: {event: suspension_dropped, order: after}}
                - {happened: {event: order_issued, where: {kind: suspension}, order: after}}
