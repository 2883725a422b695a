letters:
  deficiency_notice:
    label: Deficiency notice
    title: Notice of Deficiencies at Your Site
    event: deficiencies_noticed
    served_by: letter_served
    signers: Superintendent
    questions:
      deficiencies:
        label: What does not comply
        help: It starts from the failed inspections since the last notice. Begin a line with a hyphen and a space to make a list.
        required: true
        rows: 10
        drawn_from: deficiencies
      correct_by: {type: date, label: Correct by, lies: ahead, help: The chapter says only "promptly". The date is yours to set.}
    blanks:
      date_inspected: {day: {event: site_inspected, where: {result: failed}, pick: last}}
    facts: {Property: "[property]", Parcel: "[parcel]", Inspected: "[date inspected]"}
    parts:
      found:
        label: How the work falls short
        heading: What we found
        required_by: 231-4B(2)
        text: |-
          The work at [property] does not comply with the approved plan or with Chapter 231 in these respects:

          [deficiencies]
      duty:
        label: The duty to correct
        heading: What you must do
        boxed: true
        text: Correct this work promptly, and then arrange with the Superintendent for another inspection (§ 231-4B).
      date: {label: The date, heading: What you must do, boxed: true, if_known: correct_by, text: "Have it done by [correct by]."}
      otherwise:
        label: If it is not corrected
        heading: If you do not
        text: The City may then turn to the bond under § 231-22, or seek the penalties of § 231-21.
      contact:
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention permit file [case number].

  bond_reminder:
    label: Reminder that a bond will expire
    title: Expiry of Your Bond
    event: performance_bond_reminded
    served_by: letter_served
    signers: Superintendent
    blanks:
      kind_of_bond: &kind {value: {field: security, of: &bond {event: performance_bond_posted, above: this}}}
      bond_number: &number {value: {field: number, of: *bond}}
      issuer: &issuer {value: {field: issuer, of: *bond}}
      amount_posted: &posted {value: {field: amount, of: *bond}}
      balance: &balance {value: {field: amount, of: *bond, less: {event: [performance_bond_reduced, performance_bond_drawn], beside: this}}}
      date_of_expiry: {day: {clock: keep_bond_in_force}}
    facts: &facts
      Property: "[property]"
      Security: "[kind of bond]"
      Issued by: "[issuer]"
      Number: "[bond number]"
      Amount posted: "[amount posted]"
    parts:
      expiry:
        label: The expiry
        boxed: true
        if: {not: &expired {clock: keep_bond_in_force, status: overdue}}
        text: >-
          The City holds [balance] as security for the work at [property], and that security expires on
          [date of expiry]. Please send proof that it has been extended, or a replacement, before then.
      expired:
        label: That it has expired
        boxed: true
        if: *expired
        text: >-
          The security of [balance] for the work at [property] expired on [date of expiry]. Please send proof that it
          has been extended, or a replacement, at once.
      why:
        label: Why it is still needed
        text: >-
          It is held until the City approves completion and, for a subdivision, accepts the streets. The City
          Solicitor must approve a replacement's form (§ 231-22A).
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention permit file [case number].

  bond_partial_release:
    label: Partial release of a bond
    title: Partial Release of Bond
    passed_on: true
    event: performance_bond_reduced
    served_by: letter_served
    signers: Superintendent
    questions:
      amount: {type: money, label: Amount released, required: true}
      phase: {label: Phase, required: true, rows: 1}
      complies: {type: flag, label: "Is that phase complete, in compliance with the permit?", required: true}
    blanks: &blanks {kind_of_bond: *kind, bond_number: *number, issuer: *issuer, amount_posted: *posted, balance: *balance}
    facts: *facts
    parts:
      release:
        label: The release
        required_by: 231-22A
        text: >-
          This phase of the work at [property] has been completed in compliance with the permit: [phase]. The City
          therefore releases [amount] of the security (§ 231-22A).
      held: {label: What is still held, boxed: true, text: "After this release the City holds [balance]."}
      contact: *contact

  bond_release:
    label: Full release of a bond
    title: Release of Bond
    passed_on: true
    event: performance_bond_released
    served_by: letter_served
    signers: Superintendent
    blanks:
      <<: *blanks
      date_approved: {day: {event: completion_approved, pick: last}}
      date_accepted: {day: {event: street_accepted, pick: last}}
    facts: {<<: *facts, Completion approved: "[date approved]", Streets accepted: "[date accepted]"}
    parts:
      release:
        label: The release
        required_by: 231-22A
        text: The City releases [balance], which is all that it still holds as security for the work at [property] (§ 231-22A).
      upkeep:
        label: The duty that remains
        text: This release does not end the duty to maintain the stormwater system (§ 231-6).
      contact: *contact
