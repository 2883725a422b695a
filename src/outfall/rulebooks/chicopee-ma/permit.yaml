# The permit itself (231-9C, D), and where one stands.

events:
  permit_issued:
    action: Issue the permit
    presumed: false
    fields:
      covers: {type: text, label: What it covers, rows: 2}
      first_issued: {type: date, label: First issued, lies: behind, help: Only for a permit that is older than the chapter.}
  renewal_applied:
    offer:
      happened:
        event: permit_issued
        if:
          all:
            - {field: covers, stated: true}
            - {passed: {count: 91 days, before: {field: expires}}}
            - not: {happened: {event: [renewal_applied, permit_issued], order: after}}
  transfer_notice_received:
    offer: {happened: {event: permit_issued, if: {all: [{field: covers, stated: true}, {not: {passed: {field: expires}}}]}}}
    sent_in:
      label: Notice that the permit is to pass to a new owner
      needs_file: true
      help: >-
        Name the new owner. Attach their signed certification that they have no immediate intent to change the
        stormwater operations and process, of the date of the transfer, and that they take full responsibility for
        complying with the permit.
      filing: >-
        The Superintendent must have this at least 60 days before the transfer, and must approve it. A transfer without
        advance notice makes the permit void (§ 231-9D).
    fields:
      date: {type: date, label: Date of the transfer, lies: ahead}
      new_owner: {type: text, label: The new owner}
      no_change: {type: flag, label: "Do they certify that they have no immediate intent to change the stormwater operations and process?"}
      date_named: {type: flag, label: "Do they certify the specific date of the transfer?"}
      responsible: {type: flag, label: "Do they acknowledge full responsibility for complying with the permit?"}
  holder_changed:
    label: Permit passed to a new holder
    action: Pass the permit to its new holder
    topic: Permit
    help: The permit, with all that is due under it, is then theirs.
    after: transfer_completed

conditions:
  prohibitions:
    label: Prohibited discharges
    cite: 231-9C(2)(c)
    usual: true
    text: >-
      Put no pollutant or non-stormwater flow into the storm drains, except as § 231-7D allows. Make or
      keep no illicit connection, and do not obstruct the drains.
  notification:
    label: Notice of changes and spills
    cite: 231-9C(2)(d)
    usual: true
    text: >-
      Report any significant change in your operations, or in the volume or nature of your stormwater, before you
      discharge it. Contain and report any spill as § 231-8 requires.
  records:
    label: Records of monitoring
    cite: 231-9C(2)(d)
    text: Keep the date, place, method and result of every sample, and show them to the City on request.
  spill_plan:
    label: Spill control plan
    cite: 231-9C(2)(h)
    text: Develop and carry out a spill control plan, with the practices needed to keep pollutants out of the storm drains.
  transfer:
    label: No transfer without notice
    cite: 231-9C(2)(b)
    usual: true
    text: >-
      This permit passes to a new owner only if you give the Superintendent at least 60 days' notice, with the new
      owner's written certification, and the Superintendent approves. Give the new owner or operator a copy of it. A
      transfer without advance notice makes it void.
  other_law:
    label: Other laws still apply
    cite: 231-9C(2)(i)
    usual: true
    text: >-
      Complying with this permit does not relieve you of any federal, state or local standard, including one that
      takes effect during its term.

clocks:
  permit_term:
    label: The permit expires
    party: respondent
    kind: term
    cite: 231-9C(2)(a)
    starts: {event: permit_issued, if: {field: covers, stated: true}}
    due: {field: expires}
    moot_by: {event: permit_issued, order: after, shared: true}
  permit_milestone:
    label: Milestone
    party: respondent
    cite: 231-9C(2)(e)
    starts: {event: milestone_set, if: {happened: {event: permit_issued, above: this}}}
    detail: task
    due:
      first:
        - field: until
          of: {event: milestone_extended, under: this, pick: last, if: {not: {happened: {event: milestone_met, order: before}}}}
        - {field: due}
    met_by: {event: milestone_met, under: this}
    moot_by: {event: milestone_released, under: this}

defects:
  transfer_uncertified:
    label: The new owner has not made all three certifications
    cite: 231-9D(1)
    on:
      event: transfer_approved
      if:
        all:
          - happened: &uncertified
              event: transfer_notice_received
              if: {any: [{field: no_change, is: false}, {field: date_named, is: false}, {field: responsible, is: false}]}
          - not: &certified {happened: {event: transfer_notice_received, where: {no_change: true, date_named: true, responsible: true}}}
    text: The notice must include the new owner's written certification of all three points.
    remedy: Ask for the rest, and record it as a further notice. Then approve.

moments:
  permit_voided:
    label: A transfer that voided the permit
    cite: 231-9D(2)
    time:
      event: transfer_completed
      also: defective
      order: after
      if: &no_notice
        any:
          - {not: {happened: {event: transfer_notice_received, order: before}}}
          - all:
              - {time: this, before: {count: 60 days, from: {event: transfer_notice_received}}}
              - {reading: short_transfer_notice, is: void}

permits:
  label: Stormwater discharge permit
  cite: 231-9
  topics:
    application: Application
    permit: Permit
    construction_and_upkeep: Construction and upkeep
  proceedings: [suspension, termination]
  stages:
    void:
      label: Void
      group: ended
      text: It was transferred without the notice that § 231-9D requires. The new owner needs a permit of their own.
      on:
        event: transfer_completed
        also: defective
        if:
          all:
            - *no_notice
            - &not_anew {not: {happened: {event: [application_received, permit_issued], order: after}}}
    terminated:
      label: Terminated
      group: ended
      on:
        event: order_issued
        where: {kind: termination}
        annulled: false
        if: {all: [&not_reinstated {not: {happened: {event: access_reinstated, order: after}}}, *not_anew]}
    suspended:
      label: Suspended
      group: in_force
      trouble: true
      text: The discharge must stop until the Superintendent allows it again (§ 231-11C).
      on:
        event: order_issued
        where: {kind: suspension}
        annulled: false
        if:
          all:
            - {happened: {event: permit_issued, order: before}}
            - {not: {happened: {event: suspension_lifted, under: this}}}
            - {not: {happened: {event: [access_reinstated, permit_issued], order: after}}}
    renewing:
      label: In force, renewal applied for
      group: in_force
      likely: permit_issued
      possible: [assurance_required, application_denied]
      on:
        event: renewal_applied
        if:
          all:
            - &undecided {not: {happened: {event: [permit_issued, application_denied, application_withdrawn], annulled: false, order: after}}}
            - happened:
                event: permit_issued
                if: &alive
                  all:
                    - {not: {passed: {field: expires}}}
                    - {not: {happened: {event: order_issued, where: {kind: termination}, annulled: false, order: after, if: *not_reinstated}}}
                    - {not: {happened: {event: transfer_completed, also: defective, order: after, if: *no_notice}}}
    building:
      label: In force
      group: in_force
      possible: [inspection_arranged, site_inspected]
      on:
        event: permit_issued
        if:
          all:
            - *alive
            - &in_effect {any: [{field: effective, stated: false}, {passed: {count: 1 day, before: {field: effective}}}]}
            - {happened: {event: [plan_approved, plan_waived]}}
            - {not: {happened: construction_completed}}
    in_force: {label: In force, group: in_force, on: {event: permit_issued, if: {all: [*alive, *in_effect]}}}
    issued:
      label: Issued, not yet in force
      group: in_force
      on: {event: permit_issued, if: *alive}
    lapsed_renewing:
      label: Expired, renewal applied for
      group: applying
      trouble: true
      text: The chapter does not keep a permit in force while its renewal is decided.
      possible: [assurance_required, application_denied]
      on: {event: renewal_applied, if: *undecided}
    denied:
      label: Denied
      group: ended
      not_offered: permit_issued
      on:
        event: application_denied
        annulled: false
        if: &latest
          not:
            happened:
              event: [application_received, application_returned, application_resubmitted, application_complete, application_denied, application_withdrawn, permit_issued]
              annulled: false
              order: after
    withdrawn: {label: Withdrawn, group: ended, not_offered: permit_issued, on: {event: application_withdrawn, if: *latest}}
    returned:
      label: Returned as incomplete
      group: applying
      trouble: true
      text: It is not processed until it is revised (§ 231-9B(2)).
      likely: application_resubmitted
      possible: application_withdrawn
      not_offered: [application_complete, permit_issued]
      on: {event: application_returned, annulled: false, if: *latest}
    in_review:
      label: Plan in review
      group: applying
      text: The site has its initial inspection before the plan is approved (§ 231-4B(1)(a)).
      possible: [site_inspected, plan_waived, application_denied]
      not_offered: permit_issued
      on:
        event: application_complete
        if:
          all:
            - *latest
            - {happened: {event: [application_required, application_received], where: {basis: [development, named_development]}}}
            - {not: {happened: {event: [plan_approved, plan_waived]}}}
    unassured:
      label: Financial assurance awaited
      group: applying
      likely: assurance_received
      possible: [permit_issued, application_denied]
      on:
        event: assurance_required
        annulled: false
        if:
          all:
            - *undecided
            - {happened: application_complete}
            - {not: {happened: {event: assurance_received, where: {sufficient: true}, order: after}}}
    ready:
      label: Ready for a decision
      group: applying
      likely: permit_issued
      possible: [assurance_required, application_denied]
      on: {event: application_complete, if: *latest}
    received:
      label: Application received
      group: applying
      text: A deadline to apply before the discharge begins is met only once it is recorded as complete (§ 231-9A(3)).
      possible: application_returned
      on: {event: [application_received, application_resubmitted], if: *latest}
    maintained:
      label: Expired, system under upkeep
      group: upkeep
      text: The duty to maintain a stormwater system outlasts the permit (§ 231-6A).
      on:
        event: permit_issued
        if: {all: [{passed: {field: expires}}, {happened: {event: [as_built_accepted, certification_required, system_entered], any_thread: true}}]}
    expired:
      label: Expired
      group: ended
      text: The duty to maintain a stormwater system outlasts the permit (§ 231-6A).
      possible: renewal_applied
      on: {event: permit_issued, if: {passed: {field: expires}}}
    required: {label: Application awaited, group: applying, on: {event: [application_required, significant_user_found], annulled: false}}
    existing:
      label: Existing system, no permit on file
      group: upkeep
      text: Its owner must keep it in good working order (§ 231-6A).
      on: {event: system_entered}
    excused: {label: No application required, group: ended, on: {event: application_required, annulled: true}}

warnings:
  transfer_notice_incomplete:
    label: The notice of the transfer lacks a certification
    cite: 231-9D(1)
    on: {event: transfer_notice_received, if: {all: [{happened: *uncertified}, {not: *certified}]}}
    text: The transfer cannot be approved until the new owner certifies all three points in writing.
  term_backward:
    label: The permit expires before it takes effect
    cite: 231-9C(2)(a)
    on: {event: permit_issued, if: {all: [{field: covers, stated: true}, {time: {field: effective}, after: {field: expires}}]}}
    text: Check the two dates.
  new_owner_without_transfer:
    label: The permit is still in force, so it must be transferred
    cite: 231-9D
    on: {event: owner_changed, if: {happened: {event: permit_issued, order: before, if: *alive}}}
    text: A permit passes to a new owner only with advance notice and the Superintendent's approval. Record the notice and the transfer instead.
