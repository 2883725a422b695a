include: common/letters-approvals

letters:
  dye_acknowledgment:
    parts:
      authority: {text: "Dye testing is allowed when the Town is told in writing before the test (§ 7(1)(c))."}
  safety_approval:
    parts:
      authority:
        required_by: 7(1)(b)
        keep: necessary to protect public health and safety
        text: >-
          The [town] specifies that the discharge described below is necessary to protect public health and safety.
          It is therefore excepted from the prohibition in the [ordinance] (§ 7(1)(b)).
      discharge: {required_by: 7(1)(b)}
  permit_discharge_approval:
    parts:
      authority:
        required_by: 7(1)(d)
        keep: approves
        text: >-
          The [town] approves the discharge to its storm drainage system that you make at [property] under NPDES
          permit, waiver or order [permit number] (§ 7(1)(d) of the [ordinance]).
      compliance: {required_by: 7(1)(d)}
  exemption:
    parts:
      authority:
        required_by: "3"
        keep: explicitly exempts
        text: The [town] explicitly exempts the water described below from the [ordinance] (§ 3).
      discharge: {required_by: "3"}
  contributor_finding: null
  finding_rescission: null
  approval_denial:
    parts:
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention file [case number].
  approval_revocation:
    blanks:
      date_it_was_given:
        day: &revoked
          event: [safety_approval_given, exemption_granted, permit_discharge_approved]
          # The one under which this revocation, the latest of all, falls.
          if: {happened: {event: approval_revoked, under: this, if: {not: {happened: {event: approval_revoked, order: after}}}}}
      what_it_covered: {value: {field: subject, of: *revoked}}
    parts:
      contact: *contact
