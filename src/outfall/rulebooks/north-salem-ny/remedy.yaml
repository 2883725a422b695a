# The cycle of a remedy plan, and its bond: 194-8C(2) to (9).
include: common/milestones

events:
  correction_plan_received:
    help: Answer the questions to check it against what the law requires.
    fields: &contents
      professional: {type: flag, label: "Was it prepared with a competent professional?"}
      forms_and_fees: {type: flag, label: "Did any required forms and fees come with it?"}
      copies: {type: flag, label: "Are there as many copies as were asked for?"}
      standards: {type: flag, label: "Does it address the law's purposes and standards, and best management practices?"}
      other_permits: {type: flag, label: "Does it include any other applications and permits for the site?"}
      timeline: {type: flag, label: "Does it give a reasonable timeline?"}
  plan_reviewed:
    label: Plans reviewed
    action: Record the review of the plans
    topic: Remedy plan
    after: correction_plan_received
    follows: notice_issued
    fields:
      reviewers: &reviewers
        type: text
        label: By whom
        required: true
        help: The operator or a representative, with the Consulting Engineer and any others who took part.
      concerns_remain: {type: flag, label: "Do any concerns remain?", required: true}
    suggest:
      happened:
        event: [correction_plan_received, plan_revised]
        if:
          all:
            - {field: timeline, stated: true}
            - &unreviewed {not: {happened: {event: [plan_reviewed, revision_requested, remedy_authorized], order: after}}}
    offer: {happened: {event: [correction_plan_received, plan_revised], if: *unreviewed}}
  site_evaluated:
    label: Proposed remedy evaluated on site
    action: Record the site visit
    topic: Remedy plan
    after: plan_reviewed
    follows: notice_issued
    field_work: true
    fields:
      reviewers: *reviewers
    suggest:
      all: [{happened: plan_reviewed}, {not: {happened: {event: [site_evaluated, remedy_authorized]}}}]
  revision_requested:
    label: Revision of the plans requested
    action: Ask for revised plans
    topic: Remedy plan
    after: site_evaluated
    follows: notice_issued
    fields:
      concerns: {type: text, label: What must be revised, required: true, rows: 4}
      date: {type: date, label: Date for the revised plans, lies: ahead}
    suggest:
      happened: &concerns_remain
        event: plan_reviewed
        where: {concerns_remain: true}
        if: {not: {happened: {event: [plan_reviewed, revision_requested, plan_revised, remedy_authorized], order: after}}}
  plan_revised:
    label: Revised plans received
    action: Record revised plans
    topic: Remedy plan
    after: revision_requested
    follows: notice_issued
    fields: *contents
  remedy_authorized:
    topic: Remedy plan
    suggest:
      all:
        - {happened: correction_plan_received}
        - {not: {happened: remedy_authorized}}
        - {not: {correction: claimed}}
        - {not: {happened: *concerns_remain}}
        - {not: {clock: revise_plan, status: [open, overdue]}}
  milestone_set: {after: remedy_authorized, follows: remedy_authorized}
  remedy_inspected:
    label: Work in progress inspected
    action: Record an inspection of the work
    topic: Remedy plan
    help: For the inspection once the work is finished, record a reinspection.
    after: bond_extended
    follows: remedy_authorized
    field_work: true
    fields:
      as_planned: {type: flag, label: "Does the work follow the authorized plans?", required: true}
    offer:
      all: [{happened: remedy_authorized}, {happened: plan_reviewed}, {not: {correction: claimed}}]

  bond_recommended:
    label: Amount of the bond recommended by the Consulting Engineer
    action: Record the engineer's amount
    topic: Bond
    after: remedy_authorized
    fields:
      engineer: {type: text, label: Consulting Engineer, required: true}
      amount: {type: money, label: Amount, required: true}
  bond_required:
    label: Bond required
    action: Require a bond
    topic: Bond
    after: bond_recommended
    fields:
      amount: {type: money, label: Amount, required: true}
      date: {type: date, label: Date for posting it, lies: ahead}
    suggest:
      all: [{happened: bond_recommended}, {not: {happened: {event: [bond_required, bond_posted]}}}]
  bond_cleared:
    label: Bond recommended by the Town Attorney
    action: Record the attorney's recommendation
    topic: Bond
    after: bond_required
    fields:
      attorney: {type: text, label: Town Attorney, required: true}
    suggest:
      all: [{happened: bond_required}, {not: {happened: {event: [bond_cleared, bond_released]}}}]
  bond_approved:
    label: Bond approved by the Town Board
    action: Record the Town Board's approval
    topic: Bond
    help: The Board approves its form, sufficiency and manner of execution, and fixes the time for the remedy.
    after: bond_cleared
    fields:
      until: {type: date, label: Date that the Board fixed for completion, required: true, lies: ahead, latest: {count: 1 year}}
      resolution: {type: text, label: Resolution number}
    suggest:
      all: [{happened: bond_cleared}, {not: {happened: {event: [bond_approved, bond_released]}}}]
  bond_posted:
    topic: Bond
    fields:
      until: {latest: {count: 1 year}}
      form:
        type: choice
        label: Kind of security
        choices: {surety: Surety bond, cash: Cash, savings_account: Savings account, letter_of_credit: Letter of credit}
      issuer: {type: text, label: "Surety or bank, and its number"}
  extension_approved:
    label: Extension of the bond approved by the Town Board
    action: Record the Board's approval of an extension
    topic: Bond
    after: bond_posted
    follows: bond_posted
    fields:
      operator_recommends: {type: flag, label: "Did the Stormwater Management System Operator recommend it?", required: true}
      engineer_recommends: {type: flag, label: "Did the Consulting Engineer recommend it?", required: true}
      resolution: {type: text, label: Resolution number}
  bond_extended:
    topic: Bond
    fields:
      until: {latest: {count: 1 year, from: {field: until, of: bond_posted}}}
    suggest:
      all: [{happened: extension_approved}, {not: {happened: {event: [bond_extended, bond_released]}}}]
  bond_called:
    label: Bond called
    action: Record that the bond was called
    topic: Bond
    help: The town drew on it to finish the remedy.
    after: reinspected
    follows: bond_posted
    fields:
      amount: {type: money, label: Amount drawn, required: true}
  bond_released:
    label: Bond released
    action: Release the bond
    topic: Bond
    after: bond_called
    follows: bond_posted
    suggest:
      all: [{clock: settle_bond, status: [open, overdue]}, {correction: confirmed}]

clocks:
  milestone:
    cite: 194-8C(7)
    moot_by: [{event: milestone_released, under: this}, {event: reinspected, where: {corrected: true}, order: after, shared: true}]
  revise_plan:
    label: Submit revised plans
    party: respondent
    cite: 194-8C(6)
    starts: revision_requested
    due: {field: date}
    no_date: The law sets no date for this, and the town's request gave none.
    met_by: {event: plan_revised, shared: true}
    moot_by: {event: remedy_authorized, shared: true}
  post_bond:
    label: Post the bond
    party: respondent
    cite: 194-8C(8)
    starts: bond_required
    due: {field: date}
    no_date: The law sets no date for this, and the town's request gave none.
    met_by: bond_posted
    moot_by: {event: reinspected, where: {corrected: true}, shared: true}
  settle_bond:
    label: Release, extend or call the bond before its term ends
    party: town
    cite: 194-8C(8)
    starts:
      event: bond_posted
      if: {any: [{field: form, stated: true}, {happened: {event: [bond_required, bond_approved]}}]}
    due: {first: [{field: until, of: {event: bond_extended, under: this, pick: last}}, {field: until}]}
    met_by: [bond_released, bond_called]
    note: The law does not say when a bond is released. This date is here so that its term does not run out unseen.

defects:
  extension_unrecommended:
    label: The extension lacks a recommendation
    cite: 194-8C(8)
    on:
      event: extension_approved
      if: {any: [{field: operator_recommends, is: false}, {field: engineer_recommends, is: false}]}
    text: The Board may extend a bond only when both the operator and the Consulting Engineer recommend it.
    remedy: It stands once both have recommended it.

warnings:
  plan_incomplete:
    label: The plans lack something that the law requires
    cite: 194-8C(3)
    on:
      event: [correction_plan_received, plan_revised]
      annulled: false
      if:
        all:
          - {not: {happened: {event: [plan_revised, remedy_authorized], order: after}}}
          - any:
              - {field: professional, is: false}
              - {field: forms_and_fees, is: false}
              - {field: copies, is: false}
              - {field: standards, is: false}
              - {field: other_permits, is: false}
              - {field: timeline, is: false}
    text: They count as submitted. Ask for revised plans that supply what is missing.
  remedy_unreviewed:
    label: No review and site visit are on record for this remedy
    cite: 194-8C(4), (5)
    on:
      event: remedy_authorized
      annulled: false
      if: {not: {all: [{happened: plan_reviewed}, {happened: site_evaluated}]}}
    text: The town must review the plans and evaluate the remedy on site. Record both, with their own dates.
  concerns_open:
    label: Concerns about the plans were still open
    cite: 194-8C(6)
    on:
      event: remedy_authorized
      annulled: false
      if:
        happened:
          event: [plan_reviewed, revision_requested]
          order: before
          if:
            all:
              - any: [{field: concerns_remain, is: true}, {field: concerns, stated: true}]
              - {not: {happened: {event: plan_reviewed, where: {concerns_remain: false}, order: after}}}
    text: The plans are revised and reviewed again until every concern is met. Record the review that found none.
  milestone_after_completion:
    label: A date along the way falls after the date for completion
    cite: 194-8C(7)
    on: {event: milestone_set, annulled: false, if: {time: {field: due}, after: {field: until, of: {event: remedy_authorized, pick: last}}}}
    text: The timeline would contradict itself. Check both dates.
  bond_lacks_engineer:
    label: The Consulting Engineer's amount is not on record
    cite: 194-8C(8)
    on: {event: [bond_required, bond_posted], if: {not: {happened: bond_recommended}}}
    text: A bond must be for the amount that the Town's Consulting Engineer recommends.
  bond_lacks_attorney:
    label: The Town Attorney's recommendation is not on record
    cite: 194-8C(8)
    on: {event: [bond_approved, bond_posted], if: {not: {happened: bond_cleared}}}
    text: The Town Board approves a bond on the Town Attorney's recommendation.
  bond_lacks_board:
    label: The Town Board's approval of the bond is not on record
    cite: 194-8C(8)
    on: {event: bond_posted, if: {not: {happened: bond_approved}}}
    text: The Board must approve its form, its sufficiency and how it was executed, and fix the time for the remedy.
  bond_too_small:
    label: The bond is for less than the engineer recommended
    cite: 194-8C(8)
    on:
      event: [bond_required, bond_posted]
      if: {field: amount, below: {field: amount, of: {event: bond_recommended, pick: last}}}
    text: A bond must be for the amount that the Town's Consulting Engineer finds enough to finish the remedy.
  bond_term_differs:
    label: The bond ends before the date that the Board fixed
    cite: 194-8C(8)
    on:
      event: bond_posted
      if:
        all:
          - {time: {field: until}, before: {field: until, of: {event: bond_approved, pick: last}}}
          - {not: {happened: {event: bond_extended, under: this}}}
    text: The bond must cover the period that the Town Board fixed for completing the remedy.
  extension_unapproved:
    label: The Town Board's approval of the extension is not on record
    cite: 194-8C(8)
    on: {event: bond_extended, if: {not: {happened: extension_approved}}}
    text: An extension needs the recommendations of the operator and the Consulting Engineer, and the Board's approval.
  released_uninspected:
    label: No inspection has found the remedy complete
    cite: 194-8C(8), (9)
    on: {event: bond_released, if: {not: {correction: confirmed}}}
    text: The bond secures completion of the remedy, and the site must be inspected after the work. Record that reinspection first.
  called_too_much:
    label: More was drawn than the bond is for
    cite: 194-8C(8)
    on: {event: bond_called, if: {field: amount, above: {field: amount, of: bond_posted}}}
    text: Check both amounts.

tracks:
  remedy:
    label: Remedy plan
    group: remedies
    cite: 194-8C
    text: The respondent proposes a remedy. The town reviews it, visits the site, has it revised, authorizes it and inspects the work.
    stages:
      response: {step: response_received, opens: true, cite: 194-8C(2)}
      plans: {step: correction_plan_received, opens: true, label: Detailed plans received, action: Record the plans, cite: 194-8C(3)}
      review: {step: plan_reviewed, cite: 194-8C(4)}
      visit: {step: site_evaluated, cite: 194-8C(5)}
      revise: {step: revision_requested, optional: true, cite: 194-8C(6), note: Repeat this and the review until no concern is left.}
      revised: {step: plan_revised, optional: true}
      authorize: {step: remedy_authorized, opens: true, cite: 194-8C(7), note: A bond has a page of its own.}
      milestones: {step: milestone_set, optional: true, label: Dates along the way}
      met: {step: milestone_met, of: milestones, action: Record it as met}
      extended: {step: milestone_extended, of: milestones, action: Extend it}
      released: {step: milestone_released, of: milestones, action: Release it}
      during: {step: remedy_inspected, cite: 194-8C(9)}
      after: {step: reinspected, label: Site reinspected, cite: 194-8C(9)}
    ended: {correction: confirmed}
  bond:
    label: Bond for the remedy
    group: remedies
    cite: 194-8C(8)
    text: The operator may require a bond for the cost of the remedy. It needs the engineer's amount, the attorney's recommendation and the Town Board's approval.
    stages:
      engineer: {step: bond_recommended, opens: true, label: Consulting Engineer's amount}
      required: {step: bond_required, opens: true}
      attorney: {step: bond_cleared, label: Town Attorney's recommendation}
      board: {step: bond_approved, label: Town Board's approval}
      posted: {step: bond_posted, opens: true, note: Its term may be one year at most.}
      extension: {step: extension_approved, optional: true, label: Town Board's approval of an extension}
      extended: {step: bond_extended, optional: true, note: By one year at most.}
      called: {step: bond_called, optional: true}
      released: {step: bond_released, note: Once a reinspection has found the remedy complete.}
    ended:
      any:
        - {happened: {event: [bond_released, bond_called]}}
        - all: [{correction: confirmed}, {not: {happened: bond_posted}}]
