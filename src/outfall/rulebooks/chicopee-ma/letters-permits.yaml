letters:
  application_demand:
    label: Notice to apply for a permit
    title: Notice to Apply for a Stormwater Permit
    event: application_required
    served_by: letter_served
    signers: Superintendent
    questions:
      basis:
        type: choice
        label: Why a permit is needed
        required: true
        choices:
          development: A development that the chapter covers (§ 231-3B(1) to (3))
          named_development: Other work for which the Superintendent requires a plan (§ 231-3B(4))
          significant_user: The user is, or could be, a significant user (§ 231-9A(1)(a))
          necessary: The Superintendent deems an application necessary (§ 231-9A(1)(c))
      facts: {label: The facts that it rests on, required: true, drawn_from: summary}
      apply_by: {type: date, label: Apply by, lies: ahead, help: Only if you set a date. The chapter sets none.}
      commission_address: &commission_address
        label: Address of the Commission's office
        help: A request for a hearing must be filed there (§ 231-13C(2)).
        remembered: true
        rows: 1
    blanks: &blanks
      seventh_working_day: {day: {count: 7 business days}}
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
    parts:
      demand:
        label: The requirement and its ground
        required_by: 231-9A(1)
        text: |-
          You must apply to the [department] for a stormwater discharge permit for [property], on this ground: [basis].

          [facts]
      date: {label: The date, boxed: true, heading: When to apply, if_known: apply_by, text: "Apply by [apply by]."}
      contents:
        label: What to submit
        heading: What to submit
        text: >-
          Describe the activities, facilities and processes on the premises, and list the raw materials and chemicals
          that could reach the storm drains. An authorized representative must sign the application, certifying that it
          is accurate (§ 231-9B(1)). A new user's application must be complete at least 45 days before the discharge
          begins (§ 231-9A(3)).
      plan:
        label: The plan
        heading: What to submit
        when: {basis: [development, named_development]}
        text: >-
          Also submit a stormwater management plan with the contents that § 231-4C lists, or apply for a waiver. Do not
          clear, grade or otherwise disturb the land until you have complied with the chapter (§ 231-3B).
      hearing: &hearing
        label: The right to a hearing
        heading: Your right to a hearing
        if: {reading: hearing_window, is: later}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this is served on you, or by [seventh working day],
          whichever is later (§ 231-13C).
      hearing_from_service: &from_service
        <<: *hearing
        if: {reading: hearing_window, is: from_service}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office within 7 days after the day this is served on you (§ 231-13C).
      hearing_from_issue: &from_issue
        <<: *hearing
        if: {reading: hearing_window, is: from_issue}
        text: >-
          If you are aggrieved by this action, you may ask for a hearing before the [appeals body]. File a written
          request in its office by [seventh working day] (§ 231-13C).
      where_to_file: &where_to_file
        label: Where to file
        heading: Your right to a hearing
        if_known: commission_address
        text: The Commission's office is at [commission address].
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention permit file [case number].
    afterwards: &to_count_it
      - Recording its service starts the time to ask for a hearing (§ 231-13C).

  application_return:
    label: Return of an incomplete application
    title: Your Application Is Incomplete
    event: application_returned
    served_by: letter_served
    signers: Superintendent
    questions:
      lacking:
        label: What is lacking or inaccurate
        help: It starts from the checklist. Begin a line with a hyphen and a space to make a list.
        required: true
        rows: 10
        drawn_from: lacking
      resubmit_by: {type: date, label: Resubmit by, lies: ahead, help: Only if you set a date. The chapter sets none.}
      commission_address: *commission_address
    blanks:
      <<: *blanks
      date_received: {day: {event: [application_received, application_resubmitted, renewal_applied], pick: last}}
      discharge_date: {day: {field: date, of: {event: discharge_planned, pick: last}}}
      last_day_to_apply: {day: {clock: apply_before_discharge}}
    facts: {<<: *facts, Received: "[date received]"}
    parts:
      returned:
        label: The return
        required_by: 231-9B(2)
        keep: revision
        text: >-
          The [department] returns your application for a stormwater discharge permit for revision. It cannot be
          processed until it is complete and accurate (§ 231-9B(2)). This is not a denial.
      lacking: {label: What is lacking, heading: What is lacking, required_by: 231-9B(2), text: "[lacking]"}
      date: {label: The date, heading: What to do, if_known: resubmit_by, text: "Send the revised application by [resubmit by]."}
      forty_five_days:
        label: The 45 days
        heading: What to do
        if_known: [discharge_date, last_day_to_apply]
        text: >-
          A new user's application must be complete at least 45 days before the discharge begins. For a discharge that
          begins on [discharge date], that day is [last day to apply]. If it is completed later, the discharge must
          begin later (§ 231-9A(3)).
      waiver:
        label: Waivers
        heading: What to do
        text: If you think that an item of the plan is unnecessary to the review, you may ask that it be waived (§ 231-4A(2)).
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it

  plan_approval:
    label: Approval of the plan
    title: Approval of Stormwater Management Plan
    event: plan_approved
    served_by: letter_served
    signers: Superintendent
    questions:
      plan: {label: The plan that is approved, help: "Its title, revision and date.", required: true, rows: 1, drawn_from: plan}
      conditions: {label: Conditions of the approval, help: Begin a line with a hyphen and a space to make a list.}
      commission_address: *commission_address
    blanks: *blanks
    facts: *facts
    parts:
      approval:
        label: The approval
        required_by: 231-3B
        keep: approves
        text: >-
          The [enforcer] approves this stormwater management plan: [plan]. It is the basis for all later construction,
          which must follow it strictly (§ 231-4A(1), C).
      conditions: {label: The conditions, heading: Conditions, if_known: conditions, text: "[conditions]"}
      no_permit: &no_permit
        label: It is not the permit
        heading: This is not the permit
        boxed: true
        text: The permit is issued separately. Do not clear, grade or otherwise disturb the land until you have it (§ 231-3B).
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it

  plan_waiver:
    label: Waiver of the plan
    title: Waiver of Stormwater Management Plan
    event: plan_waived
    served_by: letter_served
    signers: Superintendent
    questions:
      why: {label: Why no plan is needed, required: true}
    facts: *facts
    parts:
      waiver:
        label: The waiver
        required_by: 231-3B
        keep: waives
        text: The [enforcer] waives the requirement of a stormwater management plan for the work that your application describes (§ 231-3B, § 231-4A(1)).
      why: {label: The reasons, heading: Why, text: "[why]"}
      no_permit: *no_permit
      contact: *contact

  item_waivers:
    label: Waiver of items of the plan
    title: Waiver of Information Requirements
    event: waivers_confirmed
    served_by: letter_served
    signers: Superintendent
    questions:
      items:
        label: The items that are waived, and why
        help: It starts from the waivers on record. To waive another, use "Waive items" on the permit's page first.
        required: true
        rows: 6
        drawn_from: waivers
    facts: *facts
    parts:
      waiver:
        label: The waiver
        required_by: 231-4A(2)
        keep: waives
        text: |-
          The [enforcer] waives these items of information, as unnecessary to the review of your stormwater management plan (§ 231-4A(2)):

          [items]
      rest:
        label: What is still required
        heading: What is still required
        text: The plan must hold every other item that § 231-4C lists, and meet the standards of § 231-5. This letter does not approve it.
      no_permit: *no_permit
      contact: *contact

  waiver_refusal:
    label: Refusal of a waiver
    title: Your Request for a Waiver Is Refused
    event: waiver_denied
    served_by: letter_served
    signers: Superintendent
    questions:
      why: {label: "What is refused, and why", required: true}
      commission_address: *commission_address
    blanks: *blanks
    facts: *facts
    parts:
      refusal: {label: The refusal, text: "The [enforcer] does not grant the waiver that you asked for (§ 231-4A). Please submit what it would have covered."}
      why: {label: The reasons, heading: Why, text: "[why]"}
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it

  assurance_demand:
    label: Request for financial assurance
    title: Financial Assurance Is Required
    event: assurance_required
    served_by: letter_served
    signers: Superintendent
    questions:
      failures:
        label: How the user failed to comply
        help: It starts from their record here. Keep only what you rely on, and add any state or federal failure.
        required: true
        rows: 6
        drawn_from: record
      amount: {type: money, label: Amount judged sufficient, help: The chapter sets none.}
      commission_address: *commission_address
    blanks: *blanks
    facts: *facts
    parts:
      demand:
        label: The requirement
        required_by: 231-23
        keep: financial assurances
        text: >-
          The [enforcer] declines to issue or reissue your stormwater discharge permit until you submit proof of
          financial assurances sufficient to restore or repair damage to the storm drains caused by your discharge (§ 231-23).
      amount: {label: The amount, if_known: amount, text: "The amount judged sufficient is [amount]."}
      failures: {label: The failures to comply, heading: Why, required_by: 231-23, text: "[failures]"}
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it

  permit_denial:
    label: Denial of a permit application
    title: Denial of Stormwater Discharge Permit
    event: order_issued
    fixed: {kind: decision}
    also: application_denied
    served_by: order_served
    signers: Superintendent
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      reasons: {label: Why it is denied, help: Say which of the chapter's purposes the denial serves (§ 231-9B(2))., required: true}
      commission_address: *commission_address
    blanks: *blanks
    facts: *facts
    parts:
      denial:
        label: The denial
        required_by: 231-9B(2)
        keep: denies
        text: >-
          The [enforcer] denies your application for a stormwater discharge permit, as necessary to carry out the
          purposes of the [ordinance] (§ 231-9B(2)).
      reasons: {label: The reasons, heading: Why, required_by: 231-9B(2), text: "[reasons]"}
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact

  permit:
    label: Stormwater discharge permit
    title: Stormwater Discharge Permit
    event: permit_issued
    served_by: letter_served
    signers: Superintendent
    questions:
      covers: {label: What it covers, help: The work or the discharge that is permitted., required: true, rows: 3, carried_from: permit, drawn_from: summary}
      effective: {type: date, label: Takes effect, lies: ahead, help: Leave empty for the day of issue.}
      expires:
        type: date
        label: Expires
        help: At most five years after it takes effect (§ 231-9C(2)(a)).
        required: true
        lies: ahead
        suggest: {count: 1 day, before: {count: 5 years}}
      significant_user: {type: flag, label: "Is this a significant user?", required: true, drawn_from: significant_user}
      standard_conditions: {label: Conditions, help: Those on upkeep (§ 231-6) and on penalties are always printed., ticks: conditions, carried_from: permit}
      local_limits: {label: Other standards and local limits, help: § 231-9C(2)(c), rows: 2, carried_from: permit}
      flow: {label: "Limits on the rate of discharge, or flow regulation", help: § 231-9C(2)(f), rows: 2, carried_from: permit}
      equipment: {label: "Pretreatment, monitoring or containment equipment", help: § 231-9C(2)(g), rows: 2, carried_from: permit}
      other_conditions: {label: Other conditions, help: "§ 231-9C(1), (2)(j). Begin a line with a hyphen and a space to make a list.", rows: 3, carried_from: permit}
      monitoring:
        label: Self-monitoring
        help: A row for each pollutant and place. Without a limit, the result is only reported. To have a rate of discharge checked, add a row for flow.
        each: monitoring_required
        drawn_from: monitoring
        row: "[pollutant], in [unit]. Place: [location]. [sample type]. [frequency], with the first report due [first due]."
        row_adds:
          minimum: "Lowest allowed: [minimum] [unit]."
          limit: "Highest allowed: [limit] [unit]."
          average: "Highest average: [average] [unit]."
          average_over: "Averaged over: [average over]."
      milestones:
        label: Compliance milestones
        help: Each becomes a deadline of its own. The kind matters because § 231-28 treats late construction and late reports differently.
        each: milestone_set
        row: "By [due]: [task]"
      commission_address: *commission_address
    blanks:
      seventh_working_day: {day: {count: 7 business days}}
      first_day: {day: {first: [{field: effective}, this]}}
      ninety_days_before: {day: {count: 90 days, before: {field: expires}}}
      approved_plan: {value: {field: plan, of: &approved {event: plan_approved, pick: last}}}
      plan_conditions: {value: {field: conditions, of: *approved}}
      date_of_approval: {day: *approved}
      date_of_waiver: {day: {event: plan_waived, pick: last}}
      civil_penalty: {fine: civil}
    facts:
      Permit number: "[case number]"
      Holder: "[respondent]"
      Property: "[property]"
      Parcel: "[parcel]"
      In force: "[first day] through [expires]"
    parts:
      grant:
        label: What is permitted
        required_by: 231-9C(1)
        keep: conditions
        text: |-
          The [enforcer] of the [town] issues this permit to you under the [ordinance], on the conditions below. It covers:

          [covers]
      term:
        label: The term
        heading: Term
        boxed: true
        required_by: 231-9C(2)(a)
        text: This permit takes effect on [first day] and expires at the end of [expires].
      renewal: &renewal
        label: Renewal
        heading: Term
        boxed: true
        if: {all: [{field: significant_user, is: true}, {reading: renewal, is: at_expiry}]}
        text: You are a significant user. To go on discharging, apply to renew it between [ninety days before] and the day it expires (§ 231-9A(1)(b)).
      renewal_early:
        <<: *renewal
        if: {all: [{field: significant_user, is: true}, {reading: renewal, is: days_before}]}
        text: You are a significant user. To go on discharging, apply to renew it by [ninety days before] (§ 231-9A(1)(b)).
      plan:
        label: The approved plan
        heading: The plan
        if_known: approved_plan
        text: "All work must follow the plan that was approved on [date of approval]: [approved plan]."
      plan_conditions:
        label: The conditions of the plan's approval
        heading: The plan
        if_known: plan_conditions
        text: |-
          It was approved on these conditions:

          [plan conditions]
      waived:
        label: The waiver of the plan
        heading: The plan
        if: {not: {happened: plan_approved}}
        if_known: date_of_waiver
        text: The requirement of a stormwater management plan was waived on [date of waiver].
      construction:
        label: Inspections, as-built plans and recording
        heading: Construction
        if: {all: [{happened: plan_approved}, {not: {happened: construction_completed}}]}
        text: |-
          - Arrange with the Superintendent for an inspection of your erosion controls, another before you backfill any underground drainage, and a final one when all work is complete (§ 231-4B).
          - Keep the erosion, sediment and waste controls of § 231-5C throughout the work.
          - Submit certified as-built plans within three months after the work is complete (§ 231-6C).
          - Record this permit, the as-built plans and the operation and maintenance plan with the Hampden County Registry of Deeds (§ 231-6D).
      standard_conditions: {label: The conditions, heading: Conditions, if_known: standard_conditions, text: "[standard conditions]"}
      local_limits: {label: Standards and local limits, heading: Standards and local limits, if_known: local_limits, text: "[local limits]"}
      flow: {label: The rate of discharge, heading: Rate of discharge, if_known: flow, text: "[flow]"}
      equipment: {label: Equipment, heading: Equipment, if_known: equipment, text: "[equipment]"}
      other_conditions: {label: Other conditions, heading: Other conditions, if_known: other_conditions, text: "[other conditions]"}
      monitoring:
        label: Self-monitoring
        heading: Self-monitoring and reports
        required_by: 231-9C(2)(d)
        if_known: monitoring
        text: |-
          Sample each of these as often as is shown, and report the date and result of each sample to the [department]. Reports fall due at the same interval, counted from the first. If there was no discharge to sample, report that.
          [monitoring]
      milestones:
        label: The compliance schedule
        heading: Compliance schedule
        required_by: 231-9C(2)(e)
        if_known: milestones
        text: |-
          You must meet each of these dates:
          [milestones]
      perpetual:
        label: The perpetual conditions
        heading: Upkeep, for the life of the system
        required_by: 231-6A
        keep: [perpetual, later owner, reasonable times, 30 days, assessed]
        text: |-
          These conditions are perpetual. They apply to any stormwater management system on the property, and bind every later owner and permit holder.
          - Keep every part working as designed and in good condition, and repair it promptly, as the approved plan provides (§ 231-6A(1)).
          - Carry out a program of inspection and maintenance. Give the City access at all reasonable times to inspect. Owners are subject to regular or special assessments to keep the system working (§ 231-6A(2)).
          - If you do not make repairs within 30 days after the Superintendent's notice, the [department] may do the work. The owner is then assessed its cost and any penalties (§ 231-6A(3)).
          - Keep records of inspections, maintenance and repairs for at least five years. Give the operation and maintenance plan to those who do the work, and tell prospective owners what the plan requires (§ 231-6B(4) to (6)).
      penalties:
        label: The penalties
        heading: If you do not comply
        text: >-
          A violation of this permit carries a civil penalty of [civil penalty] for each violation and each day, and a
          willful or negligent one may be prosecuted (§ 231-21). The City may suspend or terminate your discharge
          (§ 231-11, § 231-12), and publishes the names of users in significant noncompliance (§ 231-28).
      hearing: *hearing
      hearing_from_service: *from_service
      hearing_from_issue: *from_issue
      where_to_file: *where_to_file
      contact: *contact
    afterwards: *to_count_it

  transfer_approval:
    label: Approval of a transfer
    title: Approval of Permit Transfer
    event: transfer_approved
    served_by: letter_served
    signers: Superintendent
    blanks:
      new_owner: {value: {field: new_owner, of: {event: transfer_notice_received, pick: last}}}
      date_of_transfer: {day: {field: date, of: transfer_planned}}
      date_of_notice: {day: {event: transfer_notice_received}}
      expiry: {day: {field: expires, of: {event: permit_issued, pick: last}}}
    facts:
      Permit number: "[case number]"
      Property: "[property]"
      New owner: "[new owner]"
      Notice received: "[date of notice]"
      Date of transfer: "[date of transfer]"
      Permit expires: "[expiry]"
    parts:
      approval:
        label: The approval
        required_by: 231-9D(1)
        keep: approves
        text: >-
          The [enforcer] approves the transfer of this stormwater discharge permit to the new owner (§ 231-9D(1)). From
          the day of the transfer, the new owner is fully responsible for complying with it. Its term and conditions do
          not change.
      copy:
        label: What to do
        heading: What to do
        text: Give the new owner a copy of the permit and of this letter, and tell the [department] when the transfer has taken place.
      contact: *contact
