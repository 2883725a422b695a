include: [common/entry, common/nuisance]

lists:
  warrant_grounds:
    abatement: A need to determine whether there is a violation, after access to abate was refused

# The owner's answer and the court's are about the place, as the abatement is, so that they cover every party's docket.
events:
  permission_requested:
    label: Owner's permission to abate requested
    action: Ask the owner's permission to abate
    topic: Abatement by the town
    after: reinspected
    presumed: false
    fields:
      work: {type: text, label: What the town would do, required: true, rows: 4}
      answer_by: {type: date, label: Answer wanted by, required: true, lies: ahead}
  permission_given:
    label: Owner's permission to abate given
    action: Record the owner's permission
    topic: Abatement by the town
    help: Attach the signed form.
    after: reinspected
    of_place: true
    fields:
      given_by: {type: text, label: Who gave it, required: true}
  permission_refused:
    label: Owner's permission to abate refused
    action: Record the owner's refusal
    topic: Abatement by the town
    help: Or that permission was taken back.
    after: reinspected
    of_place: true
    fields:
      account: {type: text, label: Who said or did what, help: A request for a warrant quotes this., required: true, rows: 3}
  abatement_order_requested:
    label: Counsel asked to seek an order to abate
    action: Ask counsel to seek an order to abate
    topic: Abatement by the town
    after: entry_made
    presumed: false
    fields:
      determination: {type: text, label: The violation that was determined, required: true, rows: 3}
      work: {type: text, label: What the town would do, required: true, rows: 4}
    suggest:
      happened:
        event: entry_made
        if:
          all:
            - {happened: {event: permission_refused, order: before}}
            - {not: {happened: {event: [abatement_order_requested, abatement_order_decided, permission_given], order: after}}}
            - {not: {correction: claimed}}
  abatement_order_decided:
    label: Order to abate decided
    action: Record the court's decision on abating
    topic: Abatement by the town
    help: Attach the court's order.
    after: abatement_order_requested
    of_place: true
    fields:
      outcome: {type: choice, label: Outcome, required: true, choices: {granted: The town may abate, denied: Denied or not sought}}
      court: {type: text, label: Court and docket number}
      terms: {type: text, label: What it allows, rows: 3}
  abatement_completed:
    suggest:
      all:
        - {not: {correction: claimed}}
        - happened:
            event: [permission_given, abatement_order_decided, summary_abatement_ordered]
            annulled: false
            if:
              all:
                - any: [{field: outcome, stated: false}, {field: outcome, is: granted}]
                - {not: {happened: {event: [permission_refused, abatement_completed], order: after}}}
  warrant_requested:
    after: permission_refused
    suggest:
      happened:
        event: [entry_refused, permission_refused]
        if:
          not:
            happened:
              event: [warrant_requested, warrant_granted, entry_consented, permission_given, entry_made, entry_dropped, abatement_order_requested]
              order: after
  warrant_granted: {after: warrant_requested}
  warrant_denied: {after: warrant_requested}
  entry_made: {after: warrant_denied}
  entry_dropped: {after: entry_made}

clocks:
  answer_entry_request: {cite: "194-12A, E"}
  make_visit: {cite: 194-12A}
  await_warrant:
    cite: &warrants 194-12F, 194-15B
    moot_by: {event: [entry_consented, permission_given, entry_dropped], shared: true}
  use_warrant: {cite: *warrants}
  abate_nuisance: {cite: 194-18}
  answer_permission_request:
    label: Answer the request for permission to abate
    party: respondent
    cite: 194-15A
    starts: permission_requested
    note: The date is the one that the town asked for. Silence is not permission.
    due: {field: answer_by}
    met_by: {event: [permission_given, permission_refused], shared: true}
    moot_by: [{event: reinspected, where: {corrected: true}, shared: true}, {event: abatement_completed, shared: true}]
  await_abatement_order:
    label: Hear from counsel about the order to abate
    party: town
    cite: 194-15B
    starts: abatement_order_requested
    met_by: {event: abatement_order_decided, shared: true}
    moot_by: [{event: reinspected, where: {corrected: true}, shared: true}, {event: [permission_given, abatement_completed], shared: true}]

defects:
  entry_unauthorized:
    cite: 194-12, 194-15
    on:
      event: entry_made
      if:
        all:
          - {field: other_ground, stated: false}
          - not:
              happened:
                event: [entry_consented, permission_given]
                if:
                  all:
                    - {not: {passed: {field: until}}}
                    - {not: {happened: {event: [entry_refused, permission_refused], order: after}}}
          - {not: {happened: {event: warrant_granted, if: {not: {passed: {field: until}}}}}}
          - {not: {happened: {event: abatement_order_decided, where: {outcome: granted}}}}
  warrant_without_refusal:
    cite: *warrants
    on: {event: warrant_requested, if: {not: {happened: {event: [entry_refused, permission_refused]}}}}

warnings:
  entry_on_other_ground: {cite: 194-12}
  warrant_on_delay:
    cite: "194-12E, F"
    text: Unreasonable delay is a violation, but the ordinance ties a warrant to a refusal. Counsel must judge whether this is one.
  permission_not_asked:
    label: The town must now ask the owner's permission to abate
    cite: 194-15A
    on:
      event: notice_issued
      annulled: false
      if:
        all:
          - {not: {correction: claimed}}
          - not:
              happened:
                event: [permission_requested, permission_given, permission_refused, summary_abatement_ordered, abatement_completed]
                order: after
          - {not: {happened: {event: remedy_authorized, if: {not: {passed: {field: until}}}}}}
          - any:
              - {clock: correct_after_appeal, status: overdue}
              - all:
                  - {not: {happened: {event: appeal_filed, if: {not: {happened: {event: appeal_withdrawn, under: this}}}}}}
                  - {not: {clock: appeal, status: open}}
                  - {happened: {event: [notice_served, notice_received]}}
                  - any: [{clock: abate, status: overdue}, {clock: complete_plan, status: overdue}]
    text: >-
      The time to correct has run out, and no correction is on record. If the violation continues on private property,
      choose "Appeals, orders and more", then "Permission or an order to abate".
  permission_asked_early:
    label: The time to correct has not run out
    cite: 194-15A
    on:
      event: permission_requested
      if:
        not:
          # Asked of the step itself, so that a clock which never started counts as "no" and not as unknown.
          happened:
            event: permission_requested
            under: this
            if:
              any:
                - {time: this, after: {clock: correct_after_appeal}}
                - all:
                    - {not: {happened: {event: appeal_filed, order: before, if: {not: {happened: {event: appeal_withdrawn, under: this}}}}}}
                    - any:
                        - {time: this, after: {first: [{clock: complete_plan}, {clock: abate}]}}
                        - all: [{time: this, after: {clock: submit_correction_plan}}, {clock: submit_correction_plan, status: [overdue, late]}]
    text: >-
      The town may abate once the notice's requirements have been missed or, after an appeal, five business days after
      the Town Board upheld it. The record does not show that yet.
  abated_without_permission:
    label: Neither the owner's permission nor a court order is on record
    cite: 194-15
    on:
      event: abatement_completed
      if:
        not:
          any:
            - happened:
                event: permission_given
                order: before
                if: {not: {happened: {event: permission_refused, order: after, if: {not: {happened: {event: abatement_completed, order: before}}}}}}
            - {happened: {event: abatement_order_decided, where: {outcome: granted}, order: before}}
            - {happened: {event: summary_abatement_ordered, annulled: false, order: before}}
    text: >-
      Before it abates on private property the town must have the owner's permission or a court order. A warrant to
      enter is not enough. Record which it had, or that this was the summary abatement of a nuisance.

tracks:
  entry:
    cite: 194-12
    stages:
      refused: {cite: 194-12E, note: "Unreasonable delay is a violation, and an operator who denies reasonable access commits an offense."}
      warrant: {cite: 194-12F}
  nuisance: {cite: 194-18}
  permission:
    label: Permission or an order to abate
    group: entry
    cite: 194-15
    text: When a violation is not corrected in time, the town must ask the owner's permission to abate it, and go to court if refused.
    stages:
      requested: {step: permission_requested, opens: true, cite: 194-15A, note: Write to the owner. The letter has a form to sign.}
      given: {step: permission_given, optional: true}
      refused: {step: permission_refused, optional: true}
      warrant:
        step: {event: warrant_requested, if: &refused {happened: {event: permission_refused, order: before}}}
        optional: true
        if: &after_refusal {happened: permission_refused}
        cite: 194-15B
        note: A warrant lets the town in to determine whether there is a violation. It does not allow the work.
      granted: {step: {event: warrant_granted, if: *refused}, optional: true, if: *after_refusal}
      denied: {step: {event: warrant_denied, if: *refused}, optional: true, if: *after_refusal}
      entered: {step: {event: entry_made, if: *refused}, optional: true, if: *after_refusal}
      order: {step: abatement_order_requested, optional: true, if: *after_refusal, cite: 194-15B}
      decided: {step: abatement_order_decided, optional: true, if: *after_refusal}
      abated: {step: abatement_completed, optional: true, note: The discharger bears the cost.}
    ended:
      any:
        - {happened: {event: abatement_completed, order: after}}
        - {happened: {event: reinspected, where: {corrected: true}, order: after}}
        - {happened: {event: abatement_order_decided, where: {outcome: denied}, order: after, if: {not: {happened: {event: [permission_given, abatement_order_requested], order: after}}}}}
