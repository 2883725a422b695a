# After construction (231-6). These duties last for the life of the system, so none ends with the permit's term.

lists:
  cost_kinds: {repair: Repair of a private stormwater system}
  upkeep_signers:
    named: A person named as responsible for operation and maintenance
    agent: That person's authorized agent
    other: Someone else

events:
  as_built_received:
    fields:
      certifier: {type: text, label: Certified by, help: Name and license number.}
      profession:
        type: choice
        label: Profession
        choices:
          engineer: Registered professional engineer
          surveyor: Surveyor
          cpesc: Certified professional in erosion and sediment control
          other: None of these
      shows_all: {type: flag, label: "Do they show every system, above and below ground, and the impervious and pervious areas?"}
      discrepancies: {type: text, label: Discrepancies from the approved plan, rows: 3, help: As the cover letter notes them.}
  as_built_accepted:
    label: As-built plans accepted
    action: Accept the as-built plans
    topic: &topic Maintenance
    after: as_built_received
    follows: as_built_received
  as_built_returned:
    label: As-built plans returned
    action: Return the as-built plans
    topic: *topic
    help: They no longer count as submitted.
    after: as_built_received
    follows: as_built_received
    fields:
      lacking: &lacking {type: text, label: What must be put right, required: true, rows: 3}
  document_recorded:
    label: Recorded at the Registry of Deeds
    action: Enter a recording at the Registry
    topic: *topic
    help: The day it was recorded. Enter each of the three documents.
    after: as_built_accepted
    fields:
      document:
        type: choice
        label: Document
        required: true
        choices: {permit: The permit, as_built: The as-built plans, maintenance_plan: The operation and maintenance plan}
      book: {type: text, label: Book, required: true}
      page: {type: text, label: Page, required: true}

  certification_required:
    label: Yearly certification required
    action: Require a yearly certification
    topic: *topic
    after: document_recorded
    presumed: false
    fields:
      first_due: {type: date, label: First one due, required: true, lies: ahead, help: Later ones are due on the same day each year.}
      responsible: {type: text, label: Who is named as responsible for operation and maintenance}
  certification_requested:
    label: Yearly certification asked for
    action: Ask for the yearly certification
    topic: *topic
    after: certification_required
    fields:
      due_on: &due_on {type: date, label: The certification that is due on, required: true}
  certification_received:
    label: Yearly certification received
    action: Record the yearly certification
    topic: *topic
    help: The day it came in. It counts for the oldest year that is still open.
    after: certification_requested
    sent_in: {label: Your yearly maintenance certification, needs_file: true}
    follows: certification_required
    fields:
      signer: {type: text, label: Signed by, required: true}
      capacity: {type: choice, label: The signer is, choices: upkeep_signers, required: true}
      work: {type: text, label: Work done in the last 12 months, rows: 3}
      extra: {type: flag, label: "Does it only add to one that is already on file?"}
  certification_accepted:
    label: Yearly certification accepted
    action: Accept the certification
    topic: *topic
    after: certification_received
    follows: certification_received
  certification_returned:
    label: Yearly certification returned
    action: Return the certification
    topic: *topic
    help: It no longer counts as submitted.
    after: certification_received
    follows: certification_received
    fields:
      lacking: *lacking
  certification_ended:
    label: Yearly certification no longer required
    action: Stop requiring the certification
    topic: *topic
    help: None falls due after this day. One that is already overdue stays so.
    after: certification_returned
    follows: certification_required
    fields:
      why: {type: text, label: Why, required: true, rows: 2}

  upkeep_fund_required:
    label: Maintenance fund or escrow required
    action: Require a fund or escrow
    topic: *topic
    after: certification_ended
    presumed: false
    fields:
      amount: &amount {type: money, label: Amount, required: true}
      years: {type: count, label: Years for which it must be kept, required: true}
      done_by: &done_by {type: date, label: To be done by, lies: ahead, help: Only if you set a date. The chapter sets none.}
  upkeep_fund_established:
    label: Maintenance fund or escrow established
    action: Record the fund or escrow
    topic: *topic
    help: Record a renewal the same way.
    after: upkeep_fund_required
    follows: upkeep_fund_required
    fields:
      form: {type: choice, label: Form, required: true, choices: {bond: Bond, insurance: Insurance policy, similar: Escrow account or the like}}
      amount: *amount
      held_by: {type: text, label: Who holds or issued it}
      until: {type: date, label: Kept until, required: true, lies: ahead}
  upkeep_fund_drawn:
    label: Maintenance fund drawn on
    action: Record a draw on the fund
    topic: *topic
    after: upkeep_fund_established
    follows: upkeep_fund_established
    fields:
      amount: *amount
      drawn_by: {type: choice, label: Drawn by, required: true, choices: {owner: The applicant, city: The Superintendent}}
      work: {type: text, label: For what work, required: true, rows: 2}
      finding: {type: text, label: The Superintendent's finding of a failure to comply, rows: 2, help: Needed if the city draws on it.}
  ownership_payment_required:
    label: Payment for the city's ownership required
    action: Require payment for the city's ownership
    topic: *topic
    after: upkeep_fund_drawn
    presumed: false
    fields:
      amount: *amount
      practices: {type: text, label: The practices that the city will own, required: true}
      done_by: *done_by
  ownership_payment_received:
    label: Payment for the city's ownership received
    action: Record payment for the city's ownership
    topic: *topic
    after: ownership_payment_required
    follows: ownership_payment_required
    fields:
      amount: *amount
      in_full: {type: flag, label: "Is the whole sum now paid?", required: true}
  upkeep_contract_required:
    label: Maintenance contract with the city required
    action: Require a maintenance contract
    topic: *topic
    after: ownership_payment_received
    presumed: false
    fields:
      done_by: *done_by
  upkeep_contract_signed:
    label: Maintenance contract with the city signed
    action: Record the maintenance contract
    topic: *topic
    after: upkeep_contract_required
    follows: upkeep_contract_required
    fields:
      work: {type: text, label: What the department will do, required: true, rows: 2}
      until: {type: date, label: Last day, lies: ahead, help: Leave empty if it has no end.}

  upkeep_records_requested:
    label: Maintenance records requested
    action: Request the maintenance records
    topic: *topic
    after: upkeep_contract_signed
    presumed: false
    fields:
      done_by: {type: date, label: To be received by, required: true, lies: ahead}
  upkeep_records_received:
    label: Maintenance records received
    action: Record the maintenance records
    topic: *topic
    after: upkeep_records_requested
    follows: upkeep_records_requested
    fields:
      earliest: {type: date, label: They go back to, lies: behind}
      complete: {type: flag, label: "Do they cover five years, or the system's whole life if that is shorter?"}
  upkeep_plan_shared:
    label: Maintenance plan given to those who do the work
    action: Record who has the maintenance plan
    topic: *topic
    after: upkeep_records_received
    fields:
      given_to: {type: text, label: Given to, required: true}
  buyer_informed:
    label: Prospective owner told of the plan
    action: Record that a buyer was told
    topic: *topic
    after: upkeep_plan_shared
    fields:
      buyer: {type: text, label: Who was told, required: true}
  owner_changed:
    label: Maintenance duties passed to a new owner
    action: Record a new owner
    topic: *topic
    after: buyer_informed
    fields:
      informed: {type: flag, label: "Did the former owner tell them what the plan requires?"}
  new_owner_notified:
    label: New owner told of the maintenance duties
    action: Write to the new owner
    topic: *topic
    after: owner_changed
  system_entered:
    label: Existing stormwater system put on file
    action: Put an existing system on file
    topic: *topic
    help: For one that is already built, and has no permit on file.
    after: new_owner_notified

  repair_notice_issued:
    label: Notice to repair issued
    action: Write a notice to repair
    topic: *topic
    after: new_owner_notified
    presumed: false
    instrument: true
    fields:
      work: {type: text, label: What must be repaired, required: true, rows: 4}
  maintenance_notice_served:
    follows: repair_notice_issued
    suggest: {happened: {event: repair_notice_issued, annulled: false, if: {not: {happened: {event: maintenance_notice_served, under: this}}}}}
  repair_notice_withdrawn:
    label: Notice to repair withdrawn
    action: Withdraw the notice to repair
    topic: *topic
    after: repair_completed
    follows: repair_notice_issued
    annuls: true
  city_repair_made:
    label: Repair made by the city
    action: Record the city's own repair
    topic: *topic
    help: The day the work began. Then record its cost, and bill the owner.
    after: repair_completed
    fields:
      work: {type: text, label: What was done, required: true, rows: 3}

clocks:
  submit_as_built:
    met_by: {event: as_built_received, if: {not: {happened: {event: as_built_returned, under: this}}}}
  review_as_built:
    label: Accept or return the as-built plans
    party: town
    cite: 231-6C(1)
    starts: {event: as_built_received, if: {field: certifier, stated: true}}
    met_by: {event: [as_built_accepted, as_built_returned], under: this}
  record_documents:
    label: Record the permit and both plans at the Registry of Deeds
    party: respondent
    cite: 231-6D(1)
    starts: {event: as_built_accepted, if: {not: {happened: {event: as_built_accepted, order: before, any_thread: true}}}}
    met_by: {event: document_recorded, early: true}
    needs_each: document
  certify_maintenance:
    label: Send the yearly maintenance certification
    party: respondent
    cite: 231-6B(3)(a)
    starts: certification_required
    due: {field: first_due}
    every: 1 year
    until:
      earliest:
        - {event: certification_ended, under: this}
        - {event: certification_required, order: after, any_thread: true}
    met_by:
      event: certification_received
      any_thread: true
      if:
        all:
          - {not: {happened: {event: certification_returned, under: this}}}
          - {any: [{field: extra, stated: false}, {field: extra, is: false}]}
    note: The Superintendent sets this date. The chapter sets none.
  review_certification:
    label: Accept or return the yearly certification
    party: town
    cite: 231-6B(3)(a)
    starts: certification_received
    met_by: {event: [certification_accepted, certification_returned], under: this}
  establish_upkeep_fund:
    label: Establish the maintenance fund or escrow
    party: respondent
    cite: 231-6B(3)(b)
    starts: upkeep_fund_required
    due: {field: done_by}
    met_by: {event: upkeep_fund_established, under: this}
  upkeep_fund_term:
    label: The maintenance fund or escrow runs out
    party: respondent
    kind: term
    cite: 231-6B(3)(b)
    starts: upkeep_fund_established
    due: {field: until}
    moot_by: {event: upkeep_fund_established, order: after, shared: true}
  pay_for_ownership:
    label: Pay for the city's ownership of the practices
    party: respondent
    cite: 231-6B(3)(c)
    starts: ownership_payment_required
    due: {field: done_by}
    met_by: {event: ownership_payment_received, under: this, where: {in_full: true}}
  sign_upkeep_contract:
    label: Sign a maintenance contract with the city
    party: respondent
    cite: 231-6B(3)(d)
    starts: upkeep_contract_required
    due: {field: done_by}
    met_by: {event: upkeep_contract_signed, under: this}
  upkeep_contract_term:
    label: The maintenance contract runs out
    party: respondent
    kind: term
    cite: 231-6B(3)(d)
    starts: {event: upkeep_contract_signed, if: {field: until, stated: true}}
    due: {field: until}
    moot_by: {event: upkeep_contract_signed, order: after, shared: true}
  send_upkeep_records:
    label: Send the maintenance records
    party: respondent
    cite: 231-6B(4)
    starts: upkeep_records_requested
    due: {field: done_by}
    met_by: upkeep_records_received
  repair:
    moot_by: city_repair_made

defects:
  as_built_uncertified:
    label: The as-built plans are not certified by someone qualified
    cite: 231-6C(1)
    on: {event: as_built_received, where: {profession: other}}
    text: They must come from a registered professional engineer, a surveyor or a certified professional in erosion and sediment control.
  certification_missigned:
    label: The certification is signed by the wrong person
    cite: 231-6B(3)(a)
    on: {event: certification_received, where: {capacity: other}}
    text: It must be signed by a person whom the permit names as responsible, or by their authorized agent.
  upkeep_fund_short:
    label: The fund is less than was required
    cite: 231-6B(3)(b)
    on: {event: upkeep_fund_established, if: {field: amount, below: {field: amount, of: {event: upkeep_fund_required, above: this}}}}
    text: It must be for the amount that the Superintendent specified.
  upkeep_fund_without_finding:
    label: There is no finding of a failure to comply
    cite: 231-6B(3)(b)
    on: {event: upkeep_fund_drawn, where: {drawn_by: city}, if: {field: finding, stated: false}}
    text: The Superintendent may use the fund only on finding that the applicant has failed to comply with the permit.
  city_repair_premature:
    label: The owner's 30 days have not run out
    cite: 231-6A(3)
    on: {event: city_repair_made, if: {not: {happened: {event: maintenance_notice_served, annulled: false, if: {all: [{passed: {clock: repair}}, {not: {happened: {event: repair_completed, order: after}}}]}}}}}
    text: The department may do the work only if it is still not done 30 days after the Superintendent's notice.
    remedy: Serve a notice to repair, and wait until its time has run out.

warnings:
  as_built_incomplete:
    label: The as-built plans do not show everything
    cite: 231-6C(1)
    on: {event: as_built_received, where: {shows_all: false}, if: {not: {happened: {event: as_built_returned, under: this}}}}
    text: They must show all structural and non-structural systems, with what is underground, and the impervious and pervious areas.
  # Not a defect, since a bond or a policy is often renewed.
  upkeep_fund_brief:
    label: The fund ends before the years that were required
    cite: 231-6B(3)(b)
    on:
      event: upkeep_fund_established
      if:
        all:
          - {not: {happened: {event: upkeep_fund_established, beside: this, order: after}}}
          - any:
              - {field: years, of: &required {event: upkeep_fund_required, above: this}, above: 100}
              - time: {count: 1 day, from: {field: until}, moves: false}
                before: {years: {field: years, of: *required}, from: {earliest: [this, {event: upkeep_fund_established, beside: this}]}}
    text: It must be kept for the years that the Superintendent specified, counted here from when it was first established. Record its renewal before it runs out.
  upkeep_records_short:
    label: The maintenance records do not cover five years
    cite: 231-6B(4)
    on: {event: upkeep_records_received, where: {complete: false}, if: {not: {happened: {event: upkeep_records_received, order: after, any_thread: true}}}}
    text: The owner must keep records of all inspections, maintenance and repairs for at least five years.
  buyer_not_informed:
    label: The new owner was not told of the plan
    cite: 231-6B(6)
    on: {event: owner_changed, where: {informed: false}, if: {not: {happened: {event: new_owner_notified, order: after}}}}
    text: The former owner had to tell them what it requires. The duties bind them all the same, so write to them.

ledger:
  kinds:
    repair: {cite: 231-6A(3)}

permits:
  topics: {maintenance: *topic}
  batch:
    label: Yearly certification letters
    clock: certify_maintenance
    letter: certification_request
    due_in: due_on
    method: first_class_mail
