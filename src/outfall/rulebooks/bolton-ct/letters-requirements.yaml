include: [common/letters-requirements, common/letters-facilities]

letters:
  practices:
    parts:
      authority:
        required_by: "11"
        keep: § 11
        text: >-
          Under § 11 of its [ordinance], the [town] requires you to use the best management practices below. A business
          must guard against accidental discharges, and whoever is responsible for a property that is or may be the
          source of an illicit discharge must use the further practices that the Town directs.
      check:
        text: >-
          Tell us when they are in place, and we will come to check. Not using them is a violation. If you hold a valid
          NPDES stormwater permit for industrial or construction activity and keep all of its terms as far as is
          practicable, that counts as compliance: send us the proof. Make these practices part of your stormwater
          pollution prevention plan where the permit calls for it.
  reports:
    blanks:
      date_of_the_notice: {day: {event: notice_issued, annulled: false, pick: last}}
    parts:
      authority:
        required_by: 14(a)(1)
        keep: notice of violation
        text: >-
          On [date of the notice] the [town] issued you a notice of violation of its [ordinance]. This letter sets out
          the monitoring, analysis and reports that are required under that notice (§ 14(a)(1)).
  equipment:
    questions:
      permitted: {type: flag, label: "Does the facility hold an NPDES permit?", required: true}
    parts:
      authority:
        required_by: 10(b)(4)
        keep: own expense
        text: >-
          Your facility holds an NPDES permit. Under § 10(b)(4) of its [ordinance], the [town] requires you to install
          sampling and monitoring equipment there at your own expense.
  permit_proof:
    parts:
      authority: &proof
        required_by: "9"
        keep: § 9
        text: >-
          Anyone who is subject to an NPDES stormwater permit for industrial or construction activity must keep all of
          its terms. Under § 9 of its [ordinance], the [town] requires proof of that, in a form that it accepts, before
          it allows discharges to the storm drainage system.
  permit_proof_rejected:
    parts:
      authority: *proof

  watercourse:
    label: Notice of watercourse upkeep
    title: Upkeep of a Watercourse
    event: upkeep_required
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      first_class_mail: {text: By first-class mail, mailed: true}
    questions:
      capacity: {type: choice, label: The recipient is, required: true, choices: {owner: The owner, lessee: The lessee}}
      duty:
        type: choice
        label: What needs upkeep
        required: true
        choices: {channel: The watercourse itself, structure: A private structure in or beside it, both: Both}
      observed:
        label: What was observed
        help: Say what was seen, where and when. The recipient reads this, so do not say who complained.
        required: true
        noted_on: violation_found
      work: {label: What must be done, required: true}
      done_by: {type: date, label: To be done by, help: "The ordinance sets no period, so allow a reasonable one.", required: true, lies: ahead}
    facts: {Property: "[property]", Parcel: "[parcel]", Sent to you as: "[capacity]"}
    parts:
      channel:
        label: The duty to keep the watercourse clear
        when: {duty: [channel, both]}
        required_by: "12"
        keep: § 12
        text: >-
          A watercourse passes through this property. Under § 12 of the [ordinance] of the [town], the owner or lessee
          must keep that stretch clear of trash, debris, overgrowth and anything else that would pollute it or
          significantly slow its flow.
      structure:
        label: The duty to maintain structures
        when: {duty: [structure, both]}
        required_by: "12"
        keep: § 12
        text: >-
          Under § 12 of the [ordinance] of the [town], the owner or lessee must maintain any private structure in or
          beside a watercourse, so that it does not endanger the watercourse or how it works.
      observed: {label: What was observed, heading: What we found, text: "[observed]"}
      work:
        label: The work and the date for it
        heading: What you must do
        boxed: true
        text: |-
          Do this by [done by]:

          [work]
      permits:
        label: Other permits, and what follows
        heading: What happens next
        text: >-
          Work in or near a watercourse may need a wetlands permit, so ask the Town before you begin. This letter is not
          such a permit. Tell us when the work is done, and we will come to check. If it is not done, the Town may issue
          a notice of violation (§ 14).
      contact: {label: Whom to contact, heading: Questions, text: "Contact the [department] at [contact], and mention case [case number]."}
