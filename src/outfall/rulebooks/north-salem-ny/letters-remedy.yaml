letters:
  revision:
    label: Request for revised plans
    title: Request for Revised Plans
    event: revision_requested
    served_by: letter_served
    signers: Highway Superintendent
    methods: &methods
      first_class_mail: {text: By first-class mail, mailed: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      hand: {text: By hand delivery, in_person: true}
    questions:
      concerns:
        label: What must be revised
        help: Include any reports or studies that are needed. Begin a line with a hyphen and a space to make a list.
        required: true
        noted_on: [plan_reviewed, site_evaluated]
      date: {type: date, label: Date for the revised plans, lies: ahead, help: The law sets none.}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_the_plans: {day: {event: [correction_plan_received, plan_revised], pick: last}}
    facts: &facts
      Property: "[property]"
      Parcel: "[parcel]"
      Notice dated: "[date of the notice]"
    parts:
      action:
        label: The opening
        text: The Town has reviewed the plans for your proposed remedy, which it received on [date of the plans]. It cannot authorize the work yet.
      concerns:
        label: What must be revised
        heading: What must be revised
        required_by: 194-8C(6)
        keep: revise
        text: |-
          Please revise the plans as follows:

          [concerns]
      date:
        label: The date for them
        heading: When you must act
        boxed: true
        if_known: date
        text: Submit the revised plans by [date] to the [enforcer] at [office address].
      review:
        label: What happens next
        heading: What happens next
        text: >-
          The Town will review the revised plans, and may ask for further changes until all concerns are met
          (§ 194-8C(6)). Wait for its authorization before you begin the work.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].

  authorization:
    label: Authorization of the remedy
    title: Authorization to Proceed
    event: remedy_authorized
    served_by: letter_served
    signers: Highway Superintendent
    methods: *methods
    questions:
      work: {label: The remedy that is authorized, help: Name the plans and their date. Add any conditions., required: true}
      milestones:
        label: Dates along the way
        help: Each becomes a deadline of its own.
        each: milestone_set
        row: "[task], by [due]."
      until: {type: date, label: Date for completion, required: true, lies: ahead}
      replaces: {type: flag, label: "Does this replace a date set earlier?", help: "Such as the deadline in the notice, which otherwise keeps running."}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
    facts: *facts
    parts:
      action:
        label: The authorization
        required_by: 194-8C(7)
        keep: authorizes you to proceed
        text: |-
          The [enforcer] of the [town] authorizes you to proceed with this remedy (§ 194-8C(7)):

          [work]
      timeline:
        label: The timeline for completion
        heading: Timeline
        boxed: true
        required_by: 194-8C(7)
        text: The best management practices and all related improvements must be complete by [until].
      milestones:
        label: The dates along the way
        heading: Timeline
        required_by: 194-8C(7)
        if_known: milestones
        text: |-
          These steps have dates of their own:
          [milestones]
      replaces:
        label: That it replaces an earlier date
        heading: Timeline
        when: {replaces: true}
        text: This date replaces the one that the Town set earlier.
      inspection:
        label: Inspection and bond
        heading: What happens next
        text: >-
          The Town will inspect the site during and after the work (§ 194-8C(9)). Tell us when you begin and when you
          finish. The Town may also require a bond for the cost of the work (§ 194-8C(8)). This authorization does not
          take the place of any other permit that the work needs.
      contact: *contact

  bond:
    label: Demand for a bond
    title: Bond Required
    event: bond_required
    served_by: letter_served
    signers: Highway Superintendent
    methods: *methods
    questions:
      amount: {type: money, label: Amount, required: true, help: The amount that the Consulting Engineer recommends.}
      date: {type: date, label: Date for posting it, lies: ahead, help: The law sets none.}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      recommended_amount: {value: {field: amount, of: {event: bond_recommended, pick: last}}}
      date_for_completion: {day: {field: until, of: {event: remedy_authorized, pick: last}}}
    facts:
      <<: *facts
      Remedy due by: "[date for completion]"
      Engineer's estimate: "[recommended amount]"
    parts:
      action:
        label: The demand and the amount
        required_by: 194-8C(8)
        keep: bond
        text: The [enforcer] of the [town] requires you to post a bond of [amount] to cover the cost of completing the authorized remedy (§ 194-8C(8)).
      date:
        label: The date for posting it
        heading: When you must act
        boxed: true
        if_known: date
        text: Deliver the bond by [date] to the [enforcer] at [office address].
      terms:
        label: What the bond must be
        heading: What the bond must be
        required_by: 194-8C(8)
        keep: [Town Board, one year]
        text: |-
          - It may be a surety bond, a cash or savings account bond, or a letter of credit.
          - It must call for the remedy to be complete within the period that the Town Board fixes, which is one year at most.
          - The Town Board must approve its form, sufficiency and manner of execution, on the Town Attorney's recommendation.
      contact: *contact

  bond_release:
    label: Release of the bond
    title: Release of Bond
    event: bond_released
    served_by: letter_served
    signers: Highway Superintendent
    methods: *methods
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_posted: {day: {event: bond_posted}}
      amount_of_the_bond: {value: {field: amount, of: bond_posted}}
      kind_of_security: {value: {field: form, of: bond_posted}}
      surety_or_bank: {value: {field: issuer, of: bond_posted}}
      amount_drawn: {value: {field: amount, of: bond_called}}
      date_of_inspection: {day: {event: reinspected, where: {corrected: true}, pick: last}}
    facts:
      <<: *facts
      Security: "[kind of security]"
      Issued by: "[surety or bank]"
      Amount: "[amount of the bond]"
      Drawn by the Town: "[amount drawn]"
    parts:
      inspection:
        label: The inspection that it rests on
        if_known: date_of_inspection
        text: The Town inspected the site on [date of inspection] and found the violation corrected (§ 194-8C(9)).
      action:
        label: The release
        required_by: 194-8C(8)
        keep: releases
        text: The [town] releases the bond that you posted on [date posted] for this remedy. You may give a copy of this letter to your surety or bank.
      contact: *contact
    cautions:
      - text: The law does not say who releases a bond. Ask the Town Attorney whether the Town Board must vote on it first.

  alternative:
    label: Grant of an alternative remedy
    title: Alternative Remedy
    event: alternative_remedy_granted
    served_by: letter_served
    signers: Highway Superintendent
    methods: *methods
    questions:
      attorney_recommends: {type: flag, label: "Does the Town Attorney recommend it?", required: true}
      operator_concurs: {type: flag, label: "Does the Stormwater Management System Operator agree?", required: true}
      unintentional: {type: flag, label: "Was the violation unintentional?", required: true}
      minimal_damage: {type: flag, label: "Was the damage to the environment minimal?", required: true}
      acted_quickly: {type: flag, label: "Did they act quickly to remedy it?", required: true}
      cooperated: {type: flag, label: "Did they cooperate in investigating and resolving it?", required: true}
      activities: {label: What they are to do, required: true, each: activity_assigned, row: "[activity], by [date]. [details]"}
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
    facts: *facts
    parts:
      action:
        label: The grant
        required_by: 194-17A
        keep: [in place of a civil penalty, Town Attorney]
        text: >-
          On the Town Attorney's recommendation, and with the agreement of the [enforcer], the [town] grants you an
          alternative remedy in place of a civil penalty (§ 194-17).
      findings:
        label: The findings
        heading: Why you are eligible
        required_by: 194-17A
        keep: [unintentional, no earlier violation, minimal, quickly, cooperated]
        text: >-
          The Town finds that the violation was unintentional, that you have no earlier violation of this law, that the
          damage to the environment was minimal, that you acted quickly to remedy it, and that you cooperated in
          investigating and resolving it.
      activities:
        label: The activities
        heading: What you must do
        boxed: true
        required_by: 194-17B
        text: "[activities]"
      otherwise:
        label: What happens otherwise
        heading: What happens next
        text: Tell us when each is done. If you do not do them, the Town may withdraw this alternative and seek the penalty.
      contact: *contact
