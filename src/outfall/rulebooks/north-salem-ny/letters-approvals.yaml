include: common/letters-approvals

letters:
  dye_acknowledgment:
    signers: &signers Highway Superintendent  # 194-3
    parts:
      authority:
        text: >-
          Dye testing is allowed when the [enforcer] is told before the test, and the test complies with state and
          local laws (§ 194-6A(3)).
  safety_approval:
    signers: *signers
    questions:
      reasons: {label: The imminent harm to life or property}
    parts:
      authority:
        required_by: 194-6A(2)
        keep: [approves, life or property]
        text: >-
          The [enforcer] of the [town] approves the discharge described below, to protect life or property from
          imminent harm or damage (§ 194-6A(2)).
      discharge: {required_by: 194-6A(2)}
      limits:
        required_by: 194-6A(2)
        keep: any other law
        text: >-
          This approval covers only the discharge described above. It does not establish that you comply with any other
          law or requirement (§ 194-6A(2)).
  permit_discharge_approval:
    signers: *signers
    parts:
      authority:
        required_by: 194-6A(4)
        keep: approves
        text: >-
          The [town] approves the discharge to its storm sewer system that you make at [property] under SPDES permit,
          waiver or order [permit number] (§ 194-6A(4)).
      compliance: {required_by: 194-6A(4)}
  exemption:
    signers: *signers
    parts:
      authority:
        required_by: 194-4
        keep: explicitly exempts
        text: The [town] explicitly exempts the water described below from the [ordinance] (§ 194-4).
      discharge: {required_by: 194-4}
  contributor_finding:
    label: Finding of substantial contribution
    fixed: {found_by: town}
    cautions:
      - when: {source: [stormwater, dye_test, sewage, process_wastewater, indoor_drain]}
        text: A finding removes only the exemptions listed in § 194-6A(1), and this source has none of those.
    signers: *signers
    parts:
      authority:
        required_by: 194-6A(1)
        keep: substantial contributor
        text: >-
          The [town] has determined that the source shown above, at [property], is a substantial contributor of
          pollutants (§ 194-6A(1)).
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention file [case number].
  finding_rescission:
    signers: *signers
    cautions:
      - if: {field: found_by, of: contributor_found, is: state}
        text: NYSDEC made this finding. Write this only if NYSDEC has rescinded it.
  approval_denial:
    signers: *signers
    parts:
      contact: *contact
  approval_revocation:
    signers: *signers
    blanks:
      date_it_was_given:
        day: &revoked
          event: [safety_approval_given, exemption_granted, permit_discharge_approved]
          # The one under which this revocation, the latest of all, falls.
          if: {happened: {event: approval_revoked, under: this, if: {not: {happened: {event: approval_revoked, order: after}}}}}
      what_it_covered: {value: {field: subject, of: *revoked}}
    parts:
      contact: *contact
