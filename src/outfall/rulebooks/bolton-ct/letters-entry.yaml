include: [common/letters-entry, common/letters-nuisance, common/letters-court]

letters:
  entry_request:
    parts:
      authority:
        required_by: 10(b)
        keep: search warrant
        text: >-
          Section 10(b) of the [ordinance] requires that the Town be let in to inspect, take samples and examine
          records. At a permitted facility, unreasonable delay is itself a violation. If access is refused, the Town may
          ask a court for a search warrant. Our staff will follow the safety rules that you have set for the site.
  warrant_request:
    parts:
      refusal: {label: The refusal, required_by: 10(b)(7)}
      authority:
        required_by: 10(b)(7)
        keep: § 10(b)(7)
        text: >-
          Under § 10(b)(7) of the [ordinance], once it has been refused access to a part of a facility from which
          stormwater is discharged, the Town may seek a search warrant. It must show probable cause to believe that there
          may be a violation, a need under a routine inspection and sampling program, or a need to protect the community.
  nuisance_notice:
    parts:
      authority:
        required_by: "18"
        keep: at your expense
        text: >-
          The Town may abate the nuisance or restore the property at your expense, and may sue to end it (§ 18). This is
          in addition to any fine.
  summary_abatement:
    parts:
      authority:
        required_by: "18"
        keep: at your expense
        text: The Town is abating this nuisance summarily, at your expense (§ 18). This is in addition to any fine.
  referral:
    parts:
      injunction:
        required_by: "16"
        text: >-
          Please petition for a preliminary or permanent injunction against [respondent], to restrain further
          violations or to compel abatement or remediation (§ 16). The Town may recover its attorneys' fees, court costs
          and other expenses of enforcement (§ 19).
      civil:
        required_by: "18"
        text: >-
          Please bring a civil action against [respondent] to abate or enjoin a nuisance (§ 18). The Town may recover its
          attorneys' fees, court costs and other expenses of enforcement (§ 19).
      prosecution:
        required_by: "19"
        text: >-
          Please take up the criminal prosecution of [respondent] with whoever is to bring it (§ 19). The ordinance names
          no criminal penalty of its own. The Town may recover its attorneys' fees, court costs and other expenses of
          enforcement.

  clearing:
    label: Request to clear access
    title: Request to Clear Access
    event: clearing_requested
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      obstruction: {label: What is in the way, required: true}
      done_by: {type: date, label: To be cleared by, lies: ahead, help: The ordinance says only that it must be prompt.}
    facts: {Property: "[property]", Parcel: "[parcel]"}
    parts:
      obstruction:
        label: The obstruction
        text: |-
          The [town] needs safe and easy access to this facility to inspect it and take samples. This is in the way:

          [obstruction]
      duty:
        label: The duty to remove it
        heading: What you must do
        boxed: true
        required_by: 10(b)(5)
        keep: [promptly, do not put it back]
        text: Remove it promptly, at your own cost, and do not put it back ([ordinance], § 10(b)(5)).
      date: {label: The date for it, heading: What you must do, if_known: done_by, text: "Have it cleared by [done by]."}
      contact: {label: Whom to contact, heading: Questions, text: "Tell us when the way is clear. Contact the [department] at [contact], and mention case [case number]."}
