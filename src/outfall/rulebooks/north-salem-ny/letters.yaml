# There is no citation: under 194-8D only a court can fine.
letters:
  notice:
    label: Notice of violation
    title: Notice of Violation
    event: notice_issued
    served_by: notice_served
    signers: Highway Superintendent  # 194-3
    methods:
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
      registered_mail: {text: "By registered mail, return receipt requested", mailed: true}
    questions:
      observed:
        label: What was observed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      violations: {label: What it violates, ticks: violations, required: true}
      remedies: {label: What the notice orders, ticks: remedies, required: true}
      steps:
        label: Steps required to comply
        help: Say exactly what must be done. Begin a line with a hyphen and a space to make a list.
      correct_by: {type: date, label: Deadline for the work, lies: ahead, deadline_for: remedies}
    blanks:
      date_found: {day: {event: violation_found}}
      period_to_respond: {period: respond}
      period_for_the_plans: {period: submit_correction_plan}
      period_to_appeal: {period: appeal}
      last_day_to_appeal: {day: {clock: appeal}}
      period_to_hear_it: {period: hold_hearing}
      last_day_to_mail: {day: {clock: mail_notice}}
      last_day_to_file: {day: {clock: file_notice}}
      first_fine: {fine: fine, tier: 1}
      second_fine: {fine: fine, tier: 2}
      later_fines: {fine: fine, tier: 3}
      fine_for_this_offense: {fine: fine, on: {event: violation_found}, each: true}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Found on: "[date found]"
    parts:
      action:
        label: Written notice of the finding
        required_by: 194-8A(1)
        keep: notice of violation
        text: >-
          The [enforcer] of the [town] has found that you have violated the Town's [ordinance]. By this notice of
          violation you are ordered to comply. Please read it now: the time to answer is short.
      nature:
        label: The violation found
        heading: What we found
        required_by: 194-8A(1)
        text: |-
          [observed]

          This violates the law as follows:
          [violations]
      orders:
        label: What is ordered
        heading: What you must do
        required_by: 194-8A(1)
        text: |-
          The Town orders the following:
          [remedies]
      steps:
        label: The steps required to comply
        heading: What you must do
        if_known: steps
        text: |-
          To comply, take these steps:

          [steps]
      response:
        label: The written response and the time for it
        heading: When you must act
        boxed: true
        required_by: 194-8C(2)
        keep: [after you receive this notice, written response, remedy]
        text: >-
          Within [period to respond] after you receive this notice, send a written response that briefly describes the
          remedy you intend (§ 194-8C(2)).
      plans:
        label: The detailed plans and the time for them
        heading: When you must act
        required_by: 194-8C(3)
        keep: [after you receive this notice, detailed response and plans]
        text: >-
          Within [period for the plans] after you receive this notice, submit a detailed response and plans for the
          remedy (§ 194-8C(3)). Send both responses to the [enforcer] at [office address].
      contents:
        label: What the plans must include
        heading: What the plans must include
        required_by: 194-8C(3)
        keep: [competent professional, forms and fees, extra copies, best management practices, other applications, timeline]
        text: |-
          You or your authorized representative must prepare them with the help of a competent professional. Include:
          - any required forms and fees, and any extra copies that we ask for;
          - how the remedy meets the law's purposes, requirements and standards, and the best management practices that it uses;
          - copies of any other applications to disturb or develop the site, and of any stormwater or other federal, state or local permits that apply; and
          - a reasonable timeline for finishing the work.
      deadline:
        label: The deadline for the work, and the warning of costs
        heading: Deadline for the work
        required_by: 194-8A(2)
        if_known: correct_by
        keep: [governmental agency or a contractor, charged to you]
        text: >-
          The work ordered above, including any cleanup and restoration, must be complete by [correct by]. If you do
          not clean up or restore by then, a designated governmental agency or a contractor will do the work, and the
          expense will be charged to you (§ 194-8A(2)).
      review:
        label: What happens to the plans
        heading: What happens next
        text: >-
          The Town will review your plans, visit the site and ask for any revisions. It will then authorize the remedy
          and set a timeline. It may require a bond, and it will inspect the work (§ 194-8C(4) to (9)).
      consequences:
        label: The penalties
        heading: Penalties
        text: >-
          On conviction a court may impose a fine, up to six months in jail, or both. The fine is [first fine] for a
          first offense, [second fine] for a second within five years, and [later fines] for a third or later one
          within five years. Each week that a violation continues is a separate violation (§ 194-8D).
      tier:
        label: The range of the fine in this case
        heading: Penalties
        if_known: fine_for_this_offense
        text: On the Town's record of earlier convictions, if any, the fine for this offense would be [fine for this offense].
      appeal:
        label: The right to appeal
        heading: Your right to appeal
        required_by: 194-14
        keep: may appeal
        text: >-
          You may appeal this determination to the [appeals body] within [period to appeal] after the date of this
          notice. The last day to appeal is [last day to appeal]. The Board will hear the appeal within
          [period to hear it] after it is filed (§ 194-14).
      contact:
        label: Whom to contact
        heading: Questions
        text: We would like to help you put this right. Contact the [department] at [contact], and mention case [case number].
    copies: Town Clerk, for filing under § 194-8C(1)
    cautions:
      - if: {clock: mail_notice, status: overdue}
        text: The time to mail this notice ended on [last day to mail] (§ 194-8C(1)). Mail it today.
      - when: {remedies: pay_fine}
        text: The notice orders payment of a fine but names no amount, since a fine under § 194-8D follows a conviction in court.
    afterwards:
      - The last day to mail it is [last day to mail] (§ 194-8C(1)).
      - File a copy with the Town Clerk, and record that on the case. The last day is [last day to file] (§ 194-8C(1)).
