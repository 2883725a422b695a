# Applying for a permit (231-3B, 231-4A, 231-9A and B, 231-23). Every rule here starts from an event of this file, so a
# permit that is entered without an application draws none of them.

lists:
  representative_classes:
    officer: Corporation's president, secretary, vice president in charge of a principal function, or like decision maker
    manager: Corporation's manager of a facility with over 250 employees or $25 million (1980 dollars) a year, with authority to sign
    partner: General partner
    proprietor: Proprietor
    official: Government facility's director or highest official, or their designee
  item_states:
    provided: Provided
    lacking: Lacking
    not_required: Not required of this applicant

events:
  significant_user_found:
    label: Found to be a significant user
    action: Record that they are a significant user
    topic: Application
    help: The finding is the Superintendent's (§ 231-2).
    after: discharge_planned
    fields:
      impact:
        type: choice
        label: What they have the capacity to harm
        required: true
        choices:
          health: Public health, safety and welfare
          nuisance: They could cause a nuisance
          habitat: Wildlife habitat
          hydrology: The hydrological balance
          property: Public or private property
          system: The operation and upkeep of the storm drains
          water_quality: Water quality
      why: {type: text, label: The facts that it rests on, required: true, rows: 3}
  application_required:
    label: Application required
    action: Require an application
    topic: Application
    after: significant_user_found
    fields:
      basis: &basis
        type: choice
        label: Why a permit is needed
        required: true
        choices:
          development: A development that the chapter covers (§ 231-3B(1) to (3))
          named_development: Other work for which the Superintendent requires a plan (§ 231-3B(4))
          significant_user: The user is, or could be, a significant user (§ 231-9A(1)(a))
          necessary: The Superintendent deems an application necessary (§ 231-9A(1)(c))
      apply_by: {type: date, label: Apply by, lies: ahead, help: Only if you set a date. The chapter sets none.}
  application_received:
    label: Application received
    action: Record the application
    topic: Application
    help: Attach it below.
    after: application_required
    fields:
      basis: {<<: *basis, required: false}
    suggest:
      all: [{happened: {event: [significant_user_found, application_required], annulled: false}}, {not: {happened: {event: [application_received, permit_issued]}}}]
  representative_designated:
    label: Representative designated in writing
    action: Record a written designation
    topic: Application
    help: The day it was submitted to the Superintendent. Attach it below.
    after: application_received
    presumed: false
    fields:
      designee: {type: text, label: The person or position designated, required: true}
      responsible_for:
        type: choice
        label: What they are responsible for
        required: true
        choices:
          operation: The overall operation of the facility
          environment: The company's environmental matters overall
          neither: The writing says neither
      designated_by: {type: text, label: Who signed the designation, required: true}
      capacity: {type: choice, label: The signer's capacity, required: true, choices: representative_classes}
  application_certified:
    label: Application certified as accurate
    action: Record who certified it
    topic: Application
    help: An authorized representative of the user must sign, certifying its accuracy (§ 231-9B(1)(d)).
    after: representative_designated
    suggest:
      all:
        - &unchecked
          happened:
            event: [application_received, application_resubmitted]
            if:
              not:
                happened:
                  event: [application_complete, application_returned, application_denied, application_withdrawn, permit_issued]
                  annulled: false
                  order: after
        - {not: {happened: application_certified}}
    fields:
      signer: {type: text, label: Who signed, help: Name and title., required: true}
      capacity:
        type: choice
        label: In what capacity
        required: true
        choices:
          officer: Corporation's president, secretary, vice president in charge of a principal function, or like decision maker
          manager: Corporation's manager of a facility with over 250 employees or $25 million (1980 dollars) a year, with authority to sign
          partner: General partner
          proprietor: Proprietor
          official: Government facility's director or highest official, or their designee
          designated: Designated in writing by one of those
          other: None of these
  application_checked:
    label: Application's contents checked
    action: Check the contents
    topic: Application
    help: The plan's own items are checked in its review.
    after: application_certified
    suggest:
      all:
        - *unchecked
        - not: {happened: {event: application_checked, if: {not: {happened: {event: application_resubmitted, order: after}}}}}
    fields:
      activities:
        type: choice
        label: Description of activities, processes, raw materials and chemicals
        help: § 231-9B(1)(b)
        required: true
        choices: item_states
      other_information:
        type: choice
        label: Other information that the Superintendent needs
        help: § 231-9B(1)(c) and § 231-4C(4)
        required: true
        choices: item_states
      other_needed: {type: text, label: "If other information is lacking, what is it?", rows: 2}
  waiver_requested:
    label: Waiver requested
    action: Record a request for a waiver
    topic: Application
    after: application_checked
    fields:
      extent:
        type: choice
        label: Of what
        required: true
        choices: {plan: The whole plan (§ 231-4A(1)), items: Some items of information (§ 231-4A(2))}
      why: {type: text, label: What they ask and why, required: true, rows: 3}
  comment_received:
    label: Public comment received
    action: Record a public comment
    topic: Application
    help: The Superintendent may consider comments on a plan or a request for a waiver (§ 231-4A(3)).
    after: waiver_requested
    fields:
      commenter: {type: text, label: From whom, required: true}
      comment: {type: text, label: What they say, required: true, rows: 4}
      response: {type: text, label: How it was considered, rows: 2}
  item_waived:
    label: Item of the plan waived
    action: Waive an item
    topic: Application
    after: comment_received
    fields:
      item: {type: text, label: The item, required: true}
      why: {type: text, label: Why it is unnecessary to the review, required: true, rows: 2}
  waivers_confirmed:
    label: Waiver of items put in writing
    action: Write the letter that waives the items
    topic: Application
    after: item_waived
    fields:
      items: {type: text, label: "The items that are waived, and why", required: true, rows: 6}
    suggest:
      happened:
        event: item_waived
        if:
          not:
            happened:
              event: [waivers_confirmed, application_returned, plan_approved, plan_waived, application_denied, application_withdrawn, permit_issued]
              order: after
  waiver_denied:
    label: Waiver refused
    action: Refuse the waiver
    topic: Application
    after: waivers_confirmed
    fields:
      why: {type: text, label: Why, required: true, rows: 3}
  application_returned:
    label: Application returned as incomplete
    action: Return it as incomplete
    topic: Application
    after: waiver_denied
    fields:
      lacking: {type: text, label: What is lacking or inaccurate, required: true, rows: 6}
      resubmit_by: {type: date, label: Resubmit by, lies: ahead, help: Only if you set a date. The chapter sets none.}
  application_resubmitted:
    label: Revised application received
    action: Record the revised application
    topic: Application
    help: Attach it below. A revised plan goes into its review as a new revision.
    after: application_returned
  application_complete:
    help: The day on which nothing was lacking any more.
    suggest: *unchecked
  plan_waived:
    label: Plan waived
    action: Waive the whole plan
    topic: Application
    after: application_complete
    fields:
      why: {type: text, label: Why no plan is needed, required: true, rows: 3}
  plan_approved:
    label: Plan approved
    action: Approve the plan
    topic: Application
    after: plan_waived
    suggest:
      all:
        - happened: &needs_plan {event: [application_required, application_received], where: {basis: [development, named_development]}}
        - {not: {happened: {event: [plan_approved, plan_waived]}}}
        - happened:
            event: application_complete
            if: {not: {happened: {event: [application_denied, application_withdrawn, permit_issued], annulled: false, order: after}}}
    fields:
      plan: {type: text, label: The plan that is approved, help: "Its title, revision and date.", required: true}
      conditions: {type: text, label: Conditions of the approval, rows: 3}
  assurance_required:
    label: Financial assurance required
    action: Require financial assurance
    topic: Application
    after: plan_approved
    fields:
      failures: {type: text, label: How the user failed to comply, required: true, rows: 4}
      amount: {type: money, label: Amount judged sufficient, help: The chapter sets none.}
  assurance_received:
    label: Proof of financial assurance received
    action: Record proof of financial assurance
    topic: Application
    help: Attach it below.
    after: assurance_required
    fields:
      instrument: {type: text, label: What it is, help: "Such as the insurer, the policy's number and its term.", required: true}
      amount: {type: money, label: Amount}
      sufficient: {type: flag, label: "Is it enough to repair damage to the storm drains from their discharge?", required: true}
  application_denied:
    label: Application denied
    action: Deny the application
    topic: Application
    after: order_issued
    follows: order_issued
    fields:
      reasons: {type: text, label: Why it is denied, required: true, rows: 4}
  application_withdrawn:
    label: Application withdrawn
    action: Record that it was withdrawn
    topic: Application
    after: assurance_received

permits:
  needs_plan: *needs_plan
  certification: The signature of an authorized representative, certifying that the application is accurate (§ 231-9B(1)(d)).
  assurance: The Superintendent may decline to issue or reissue the permit until they prove financial assurances (§ 231-23).
