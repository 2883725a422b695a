include: common/letters-hearings
letters:
  hearing_notice:
    office: Town Board
    signed_by: signer
    questions:
      signer: &signer
        label: Who signs for the Town Board
        required: true
        remembered: true
        rows: 2
        help: The name, then their title on the next line.
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_the_appeal: {day: {event: appeal_filed, also: late}}
      period_to_mail: {period: mail_decision}
    facts:
      Notice dated: "[date of the notice]"
      Appeal filed: "[date of the appeal]"
    parts:
      opening:
        text: >-
          You appealed a notice of violation issued by the [enforcer]. The [appeals body] will hear your appeal under
          § 194-14 of the Town's [ordinance].
      setting: {required_by: 194-14}
      procedure:
        text: >-
          Come ready to tell the Board why the notice should not stand, and bring any documents that support you. Within
          [period to mail] after it decides, the Board will file its decision with the Town Clerk and send you a copy by
          certified mail.
    copies: [Town Clerk, Stormwater Management System Operator]

  appeal_decision:
    label: Town Board's decision
    title: Decision on Appeal
    event: decision_written
    served_by: decision_mailed
    office: Town Board
    signed_by: signer
    methods:
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      findings: {label: The Board's reasons, required: true, rows: 6, noted_on: appeal_decided}
      vote: {label: The vote, rows: 1, help: "As the minutes give it, such as 4 to 1."}
      signer: *signer
    blanks:
      date_of_the_notice: {day: {event: notice_issued}}
      date_of_the_appeal: {day: {event: appeal_filed, also: late}}
      date_of_the_hearing: {day: {event: hearing_held, pick: last}}
      date_of_the_decision: {day: {event: appeal_decided}}
      period_to_correct: {period: correct_after_appeal}
      last_day_to_correct: {day: {clock: correct_after_appeal}}
      last_day_to_file: {day: {clock: file_decision}}
      last_day_to_mail: {day: {clock: mail_decision}}
    facts:
      Property: "[property]"
      Notice dated: "[date of the notice]"
      Appeal filed: "[date of the appeal]"
      Heard on: "[date of the hearing]"
      Vote: "[vote]"
    parts:
      opening:
        label: The date of the decision
        required_by: 194-14
        text: >-
          On [date of the decision] the [appeals body] decided your appeal from the notice of violation issued by the
          [enforcer] under the Town's [ordinance].
      affirmed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 194-14
        if: {happened: {event: appeal_decided, where: {outcome: affirmed}}}
        keep: upholds
        text: The Board upholds the notice of violation.
      reversed:
        label: The decision
        heading: Decision
        boxed: true
        required_by: 194-14
        if: {happened: {event: appeal_decided, where: {outcome: reversed}}}
        keep: reverses
        text: The Board reverses the notice of violation. You need do nothing further under it.
      findings: {label: The reasons, heading: Reasons, text: "[findings]"}
      correct:
        label: The time to correct, and what follows
        heading: What you must do
        required_by: 194-15A
        if: {clock: correct_after_appeal, status: [open, overdue]}
        keep: [permission, costs]
        text: >-
          You must correct the violation within [period to correct] after the decision. The last day is
          [last day to correct]. If you do not, the Town will ask the owner's permission to enter the property and abate
          it, and you will bear the costs. If entry is refused, the Town may seek a warrant and a court order (§ 194-15).
      court:
        label: Going to court
        heading: Further review
        if: {happened: {event: appeal_decided, where: {outcome: affirmed}}}
        text: >-
          The law provides no further appeal within the Town. If you wish to go to court, ask a lawyer promptly, since
          time limits may apply.
    copies: ["Town Clerk, for filing under § 194-14", Stormwater Management System Operator]
    cautions:
      - if: {clock: mail_decision, status: overdue}
        text: The time to mail this decision ended on [last day to mail] (§ 194-14). Mail it today.
    afterwards:
      - The last day to mail it is [last day to mail] (§ 194-14).
      - File a copy with the Town Clerk, and record that on the case. The last day is [last day to file] (§ 194-14).
