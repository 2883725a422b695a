# The suspension and termination orders are in letters-orders.yaml, with the other orders.
include: common/letters-termination

letters:
  suspension_warning:
    label: Warning of a suspension
    title: Notice of Intended Emergency Suspension
    event: suspension_proposed
    served_by: suspension_notice_given
    signers: Superintendent
    methods:
      hand: {text: By hand delivery, in_person: true}
      email: {text: By e-mail}
    questions:
      danger:
        label: The discharge and its threat
        help: Say what is being discharged, where, and what it threatens. Do not say who complained.
        required: true
        noted_on: violation_found
      respond_by: {type: date, label: Time to respond by, help: The chapter sets no period. It may be short., required: true, lies: ahead, timed: true}
    facts: {Property: "[property]", Parcel: "[parcel]", Section: § 231-11B}
    parts:
      notice:
        label: Notice of the suspension
        required_by: 231-11B
        keep: intends to suspend
        text: >-
          The [enforcer] of the [town] intends to suspend your discharge to the storm drainage system at [property]. The
          discharge threatens to interfere with the system, or endangers or may endanger the environment.
      danger: {label: The reasons, heading: Why, text: "[danger]"}
      respond:
        label: The chance to respond
        heading: Your chance to respond
        boxed: true
        required_by: 231-11B
        keep: may respond
        text: >-
          You may respond until [respond by]. Contact the [department] at [contact], and mention case [case number].
          After that, the discharge may be suspended at once and without a hearing (§ 231-11E).
  suspension_lifting:
    signers: Superintendent
    facts: {Section: § 231-11C}
    parts: {lifted: {required_by: 231-11C, keep: danger has passed}, shown: {required_by: 231-11C}}
  termination_proposal:
    signers: Superintendent
    facts: {Section: "§§ 231-10B, 231-12"}
    questions:
      ground: {type: choice, label: Ground, required: true, choices: termination_grounds}
    parts:
      proposal: {required_by: "231-10B, 231-12B"}
      ground: {required_by: "231-10B, 231-12A", text: "The ground for termination is this: [ground]."}
      petition: {required_by: 231-10B}
      show_cause:
        label: The chance to show cause
        heading: Your right to be heard
        required_by: 231-12B
        when: {ground: [permit_breach, misreporting, unreported_change, access_refused]}
        keep: show cause
        text: >-
          Before your discharge is terminated, you will also have the chance to show cause why it should not be. A
          separate notice will give the time and place, at least 15 days ahead (§§ 231-12B, 231-17).
    cautions:
      - when: {ground: [permit_breach, misreporting, unreported_change, access_refused]}
        text: On this ground a show-cause hearing must come before the termination. Write its notice next.
      - when: {ground: [permit_breach, misreporting, unreported_change, access_refused]}
        if: {happened: {event: order_issued, where: {kind: suspension}, if: {not: {happened: {event: suspension_lifted, under: this}}}}}
        text: Once this is issued, the suspended discharge cannot be allowed to resume (§ 231-11C).
  petition_hearing:
    signers: Superintendent
    facts: &section {Section: § 231-10B}
    parts:
      statement:
        label: The written statement that is still owed
        heading: Your written statement
        if: {clock: submit_statement, status: [open, overdue]}
        text: >-
          Before the day of the hearing, give the Superintendent a detailed written statement of what caused the harmful
          discharge, and of what you have done to prevent another (§ 231-11D).
  petition_decision:
    signers: Superintendent
    facts: *section
    parts:
      denied:
        text: >-
          Your petition is denied. If your access has been terminated, it stays so. If not, it can be terminated only by
          a separate order, on which you may ask the [appeals body] for a hearing (§ 231-13C). This does not decide any
          show-cause hearing that is still to come.
  reinstatement:
    signers: Superintendent
    facts: *section
    parts: {approval: {required_by: 231-10B}, findings: null}
  reinstatement_denial:
    signers: Superintendent
    facts: *section
    parts:
      finding: null
      contact:
        text: >-
          If you are aggrieved by this decision, you may ask the [appeals body] in writing for a hearing within 7 days
          after the day it is given to you (§ 231-13C). For questions, contact the [department] at [contact], and mention
          case [case number].
