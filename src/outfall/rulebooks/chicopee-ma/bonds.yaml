# Performance bonds (231-22). Each bond that is posted is a thread of its own.

lists:
  securities:
    surety: Surety bond
    letter_of_credit: Irrevocable letter of credit
    cash: Cash
    other: Other security

permits:
  topics: {bonds: Bonds}
  stages:
    bond_only:
      label: Bond on file
      group: in_force
      text: No application or permit is on file with it.
      on:
        event: performance_bond_posted
        if: {not: {happened: {event: [application_required, application_received, significant_user_found, permit_issued]}}}

events:
  performance_bond_required:
    label: Bond required
    action: Require a bond
    topic: Bonds
    after: renewal_applied
    fields:
      amount: {type: money, label: Amount, required: true, help: Enough to see the work completed as the permit requires.}
      basis_of_amount: {type: text, label: How it was worked out, rows: 2}
  performance_bond_posted:
    label: Bond posted
    action: Record a bond
    topic: Bonds
    after: performance_bond_required
    presumed: false
    sent_in:
      label: A copy of your bond or other security
      needs_file: true
      filing: A copy does not post it. Deliver the original, whose form the City Solicitor must approve (§ 231-22A).
    fields:
      security: {type: choice, label: Kind, required: true, choices: securities}
      amount: {type: money, label: Amount, required: true}
      issuer: {type: text, label: Surety or bank}
      number: {type: text, label: Its number}
      expires: {type: date, label: Expires, help: Leave empty if it does not expire.}
      form_approved: {type: date, label: Form approved by the City Solicitor on, help: Leave empty if that is still to come.}
      phased: {type: flag, label: "Is the project phased?", required: true}
      subdivision: {type: flag, label: "Is it a subdivision?", required: true}
      first_posted: {type: date, label: First posted, lies: behind, help: Only for a bond that is older than the chapter.}
  performance_bond_approved:
    label: Form of the bond approved by the City Solicitor
    action: Record the Solicitor's approval
    topic: Bonds
    after: performance_bond_posted
    follows: performance_bond_posted
  performance_bond_reminded:
    label: Reminder of the bond's expiry sent
    action: Write a reminder of the bond's expiry
    topic: Bonds
    after: performance_bond_approved
    follows: performance_bond_posted
  performance_bond_extended:
    label: Bond extended
    action: Record an extension
    topic: Bonds
    after: performance_bond_reminded
    follows: performance_bond_posted
    sent_in:
      label: Proof that your bond has been extended
      help: Give its number and the new date of expiry.
      needs_file: true
      on: {event: performance_bond_posted, if: {clock: keep_bond_in_force, status: [open, overdue]}}
    fields:
      expires: {type: date, label: Now expires, required: true, lies: ahead}
  performance_bond_replaced:
    label: Bond replaced by another
    action: Mark it as replaced
    topic: Bonds
    help: Record the new bond first.
    after: performance_bond_extended
    follows: performance_bond_posted
  completion_approved:
    label: Completion of the project approved
    action: Approve the project's completion
    topic: Bonds
    after: as_built_received
  street_accepted:
    label: Streets accepted
    action: Record street acceptance
    topic: Bonds
    after: completion_approved
    fields:
      streets: {type: text, label: Streets}
  performance_bond_drawn:
    label: Money drawn from the bond
    action: Record a draw
    topic: Bonds
    after: performance_bond_reduced
    follows: performance_bond_posted
    fields:
      amount: {type: money, label: Amount drawn, required: true}
      purpose: {type: text, label: The work that it pays for, required: true, rows: 2}
      pays:
        type: choice
        label: Has that work been billed?
        help: If it has not, the ledger takes the draw as money received. If it has, record a payment of that bill, by "Drawn from a bond".
        choices: {work: "No", bill: "Yes, on this file", other_file: "Yes, on another file"}
  performance_bond_reduced:
    label: Part of the bond released
    action: Release part
    topic: Bonds
    after: street_accepted
    follows: performance_bond_posted
    fields:
      amount: {type: money, label: Amount released, required: true}
      phase: {type: text, label: Phase, required: true}
      complies: {type: flag, label: "Is that phase complete, in compliance with the permit?", required: true}
  performance_bond_released:
    label: Bond released in full
    action: Release in full
    topic: Bonds
    after: performance_bond_drawn
    follows: performance_bond_posted

clocks:
  post_performance_bond:
    label: Post the bond before work starts
    party: respondent
    cite: 231-22A
    starts: performance_bond_required
    due: {event: work_started, order: after}
    no_date: It is due before any land is disturbed.
    met_by: {event: performance_bond_posted, shared: true}
    moot_by: {event: [application_withdrawn, application_denied, completion_approved], shared: true}
  approve_bond_form:
    label: Have the City Solicitor approve the bond's form
    party: town
    cite: 231-22A
    starts: {event: performance_bond_posted, if: {field: form_approved, stated: false}}
    no_date: The chapter sets no date.
    met_by: {event: performance_bond_approved, under: this}
    moot_by: &ended
      - {event: [performance_bond_released, performance_bond_replaced]}
      - event: &taken [performance_bond_reduced, performance_bond_drawn]
        if: &whole
          field: amount
          at_least: &balance
            field: amount
            of: &bond {event: performance_bond_posted, above: this}
            less: {event: *taken, beside: this, order: before}
  keep_bond_in_force:
    label: Extend or replace the bond before it expires
    party: respondent
    cite: 231-22A
    note: The date is the bond's own. The chapter does not speak of expiry, but has the bond held until completion is approved.
    starts: {event: performance_bond_posted, if: {any: [{field: expires, stated: true}, {happened: {event: performance_bond_extended, under: this}}]}}
    due: {first: [{field: expires, of: {event: performance_bond_extended, under: this, pick: last}}, {field: expires}]}
    moot_by: *ended
  warn_of_bond_expiry:
    label: Remind the owner that the bond will expire
    party: town
    advised: true
    cite: &our_own Outfall's own advice, not law
    note: The chapter sets no such date. Sixty days is Outfall's own margin, to leave time to extend the bond or draw on it.
    starts:
      event: [performance_bond_posted, performance_bond_extended]
      if: {field: expires, stated: true}
    due: {latest: [this, {count: 60 days, before: {field: expires}, moves: false}]}
    met_by: performance_bond_reminded
    moot_by:
      - {event: [performance_bond_extended, performance_bond_released, performance_bond_replaced], order: after}
      - {event: *taken, if: *whole}
  credit_bond_draw:
    label: Record the draw as a payment of the bill
    party: town
    advised: true
    cite: *our_own
    starts: {event: performance_bond_drawn, where: {pays: bill}}
    no_date: Until then the ledger shows the bill as unpaid.
    met_by: {event: [bill_paid, payment_received], where: {tender: bond}, any_thread: true, early: true}

ledger:
  security:
    [performance_bond_posted, performance_bond_extended, performance_bond_replaced, performance_bond_reduced,
     performance_bond_drawn, performance_bond_released]
  accounts:
    bond_work:
      label: Work paid for from a bond
      cite: 231-22A
      charged_by: performance_bond_drawn
      paid_by: performance_bond_drawn
      only: {event: performance_bond_drawn, where: {pays: work}}

defects:
  bond_not_held:
    label: No such bond is held
    cite: 231-22A
    on:
      event: [performance_bond_extended, performance_bond_replaced, performance_bond_drawn, performance_bond_reduced, performance_bond_released]
      if:
        any:
          - {not: {happened: *bond}}
          - {happened: {event: [performance_bond_released, performance_bond_replaced], beside: this, order: before}}
          - {happened: {event: *taken, beside: this, order: before, if: *whole}}
    text: None is on record, or it has already been released, replaced or used up.
    remedy: Record the bond first, or start from the one that is held.
  bond_overdrawn:
    label: This is more than is left of the bond
    cite: 231-22A
    on: {event: *taken, if: {field: amount, above: *balance}}
    text: What is released and drawn cannot come to more than was posted.
    remedy: Give no more than the balance, which the permit's page shows.
  bond_phase_incomplete:
    label: No phase is complete
    cite: 231-22A
    on: {event: performance_bond_reduced, if: {any: [{field: complies, is: false}, {field: phased, of: *bond, is: false}]}}
    text: Part of a bond is released only for a phased project, as each phase is completed in compliance with the permit.
    remedy: Wait for the phase. If the project is phased and the bond's entry says otherwise, correct that entry.
  bond_released_early:
    label: The project's completion has not been approved
    cite: 231-22A
    on:
      event: &releases [performance_bond_released, performance_bond_reduced]
      if:
        all:
          - &in_full {any: [{field: amount, stated: false}, {field: amount, at_least: *balance, at_most: *balance}]}
          - {not: {happened: completion_approved}}
    text: A bond is not fully released until the City has fully approved completion. Releasing all that is left is a full release.
    remedy: Approve the completion first, or keep part of the bond.
  bond_released_before_streets:
    label: The subdivision's streets have not been accepted
    cite: 231-22A
    on:
      event: *releases
      if: {all: [*in_full, {field: subdivision, of: *bond, is: true}, {not: {happened: street_accepted}}]}
    text: A subdivision's bond is not fully released until street acceptance. Releasing all that is left is a full release.
    remedy: Record the acceptance first, or keep part of the bond.
  bond_not_replaced:
    label: No later bond is on record
    cite: 231-22A
    on:
      event: performance_bond_replaced
      if:
        not:
          field: amount
          of: {event: performance_bond_posted, any_thread: true, pick: last, if: {happened: {event: performance_bond_posted, order: before}}}
          stated: true
    text: Giving up a bond with nothing in its place would be a full release.
    remedy: Record the new bond first.

warnings:
  bond_too_small:
    label: The bond is for less than was required
    cite: 231-22A
    on:
      event: performance_bond_posted
      if:
        all:
          - {field: amount, below: {field: amount, of: {event: performance_bond_required, order: before, pick: last}}}
          - {not: {happened: {event: performance_bond_posted, order: before}}}
    text: Ask for the rest, unless the City now finds this amount sufficient.
  replacement_too_small:
    label: The new bond is for less than is left of the old
    cite: 231-22A
    on:
      event: performance_bond_replaced
      if: {field: amount, of: {event: performance_bond_posted, any_thread: true, order: before, pick: last}, below: *balance}
    text: The difference is in effect released, which the chapter allows only as phases are completed.
  work_before_bond:
    label: Work began before the bond was posted
    cite: 231-22A
    on:
      event: work_started
      if:
        all:
          - {happened: {event: performance_bond_required, order: before}}
          - {not: {happened: {event: performance_bond_posted, order: before}}}
    text: A bond that is required is posted before any land is disturbed.
  bond_drawn_expired:
    label: The bond had expired
    cite: 231-22A
    on: {event: performance_bond_drawn, if: {time: this, after: {clock: keep_bond_in_force}}}
    text: Ask the City Solicitor whether the claim was made in time.
  bond_draw_unposted:
    label: The draw is not on the ledger
    cite: *our_own
    on: {event: performance_bond_drawn, if: {field: pays, stated: false}}
    text: Say in its entry whether the work has been billed, so that the money is counted, and only once.
  completion_uninspected:
    label: No final inspection has passed
    cite: 231-4B(1)(d)
    on: {event: completion_approved, if: {not: {happened: {event: site_inspected, where: {kind: final, result: passed}, order: before}}}}
    text: The final inspection is made when all the work is complete. If it was made on paper, record it with its date.
