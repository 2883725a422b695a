include: [common/letters-entry, common/letters-nuisance, common/letters-court]

letters:
  entry_request:
    signers: &signers Highway Superintendent
    parts:
      authority:
        required_by: 194-12
        keep: search warrant
        text: >-
          Section 194-12 of the [ordinance] requires that the [enforcer] be let in to inspect, take samples and examine
          records. Unreasonable delay is a violation, and an operator who denies reasonable access commits an offense.
          If access is refused, the Town may ask a court for a search warrant.
  warrant_request:
    signers: *signers
    blanks:
      date_of_the_refusal: {time: &refusal {event: [entry_refused, permission_refused], pick: last}}
      account_of_the_refusal: {value: {field: account, of: *refusal}}
    parts:
      refusal: {required_by: "194-12F, 194-15B"}
      authority:
        required_by: 194-12F, 194-15B
        keep: refused
        text: >-
          Once refused access to a part of the premises from which a discharge is occurring, the [enforcer] may seek a
          search warrant on a showing of probable cause, or of a need under a routine inspection and sampling program
          (§ 194-12F). If refused access in order to abate, the Operator may seek a warrant to enter and determine whether
          a violation has occurred (§ 194-15B). These section numbers are unverified, so please check them.
  nuisance_notice:
    signers: *signers
    parts:
      authority:
        required_by: 194-18
        keep: at your expense
        text: >-
          The Town may abate the nuisance or restore the property at your expense, and may sue to end it (§ 194-18). This
          is in addition to any fine.
  summary_abatement:
    signers: *signers
    parts:
      authority:
        required_by: 194-18
        keep: at your expense
        text: The Town is abating this nuisance summarily, at your expense (§ 194-18). This is in addition to any fine.
  referral:
    signers: *signers
    parts:
      injunction:
        required_by: 194-16
        text: >-
          Please petition for a preliminary or permanent injunction against [respondent], to restrain further
          violations or to compel abatement or remediation (§ 194-16).
      civil:
        required_by: 194-18
        text: Please bring a civil action against [respondent] to abate or enjoin a nuisance (§ 194-18).
      prosecution:
        required_by: 194-8D
        text: >-
          Please prosecute [respondent] under § 194-8D. Each week that a violation continues is a separate one, and a
          court may add or substitute up to six months in jail. For jurisdiction only, the offense is treated as a
          misdemeanor.
      sections: &sections
        label: The doubt about section numbers
        heading: Next steps
        text: Please check the section numbers against the Town Code before filing. Most of ours are unverified.

  permission_request:
    label: Request for permission to abate
    title: Request for Permission to Abate
    event: permission_requested
    served_by: letter_served
    signers: *signers
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      observed:
        label: What is still uncorrected
        help: The recipient reads this, so do not say who complained.
        required: true
        noted_on: [violation_found, reinspected]
      work: {label: What the town would do, required: true}
      estimate: {type: money, label: Estimated cost}
      answer_by: {type: date, label: Answer wanted by, help: "The law sets no period, so allow a reasonable one.", required: true, lies: ahead}
    blanks:
      date_of_the_notice: {day: {event: notice_issued, annulled: false, pick: last}}
      date_it_was_upheld: {day: {event: appeal_decided, where: {outcome: affirmed}, pick: last}}
    facts: {Property: "[property]", Parcel: "[parcel]", Notice of violation: "[date of the notice]", Upheld on appeal: "[date it was upheld]"}
    parts:
      uncorrected:
        label: What is still uncorrected
        text: |-
          A violation of the [ordinance] at this property has not been corrected as the [town] required:

          [observed]
      request:
        label: The request for permission
        heading: What we ask of you
        boxed: true
        required_by: 194-15A
        keep: your permission
        text: |-
          We ask your permission, as the owner, to enter the property and do what is reasonably necessary to abate the violation and restore the property (§ 194-15A):

          [work]

          Please sign the enclosed form and return it by [answer by].
      costs:
        label: Who pays
        heading: Who pays
        required_by: 194-15A
        keep: discharger
        text: The discharger alone is responsible for what this work costs the Town (§ 194-15A).
      estimate: {label: The estimate, heading: Who pays, if_known: estimate, text: "We estimate it at [estimate]. The actual cost may differ."}
      refusal:
        label: What follows a refusal
        heading: If you refuse
        text: >-
          The Town may ask a court for a warrant to enter and determine whether there is a violation, and then for an
          order that allows the work. The discharger would bear the cost of carrying out and maintaining it (§ 194-15B).
      contact: &contact {label: Whom to contact, heading: Questions, text: "Contact the [department] at [contact], and mention case [case number]."}
      permission:
        label: The form for the owner to sign
        heading: Owner's Permission to Abate
        to_sign: [Days and times that suit you, Name of the owner, Phone, Signature and date]
        text: |-
          Case [case number]. Return this to the [department] at [office address], by [answer by].

          I own the property at [property]. I give the [town], its staff and its contractors permission to enter it and do this work:

          [work]

          I understand that the discharger is responsible for the cost.
    cautions:
      - text: Only the owner can give this permission (§ 194-15A). If this party is not the owner, add the owner to the case and write to them.
      - {if_known: owner, text: "The owner on record is [owner]."}

  abatement_order_request:
    label: Request to counsel for an order to abate
    title: Request to Seek an Order to Abate
    event: abatement_order_requested
    to: counsel
    signers: *signers
    questions:
      counsel: {label: Counsel's name and address, help: As on an envelope., required: true, remembered: true}
      determination: {label: The violation that was determined, help: "Say who determined it, when and how.", required: true}
      work: {label: What the town would do, required: true, carried_from: permission_request}
    blanks:
      date_of_the_refusal: {time: &owner {event: permission_refused, pick: last}}
      account_of_the_refusal: {value: {field: account, of: *owner}}
      history: {summary: history}
      weak_points: {summary: faults}
    facts: {Property: "[property]", Parcel: "[parcel]", Owner: "[owner]", Respondent: "[respondent]"}
    parts:
      request:
        label: The request
        required_by: 194-15B
        keep: court order
        text: |-
          Please seek a court order under § 194-15B that allows the Town to do what is reasonably necessary to abate a violation and restore this property, at the discharger's cost:

          [work]
      determination: {label: The determination, heading: The violation, required_by: 194-15B, text: "[determination]"}
      refusal:
        label: The refusal
        heading: The owner's refusal
        required_by: 194-15B
        text: |-
          Our record for [date of the refusal] reads:

          [account of the refusal]
      history: {label: The history, heading: History of the case, text: "[history]"}
      weak_points: {label: Weak points in the record, heading: Weak points in the record, if_known: weak_points, text: "[weak points]"}
      sections: *sections
      contact: {<<: *contact, heading: Next steps}
    afterwards: Send it to counsel only. Do no work on the property until the order is granted and recorded.
