include: [common/letters-requirements, common/letters-entry, common/letters-nuisance, common/letters-court]

letters:
  # These three are orders under 231-14B(1). Each records an order, and under it the requirement with its own dates.
  practices:
    <<: &order
      event: order_issued
      fixed: {kind: enforcement}
      served_by: order_served
      signers: Superintendent
      questions:
        commission_address:
          label: Address of the Commission's office
          help: A request for a hearing must be filed there (§ 231-13C(2)).
          remembered: true
          rows: 1
    label: Order to follow the regulations
    title: Order to Use Required Practices
    also: practices_required
    blanks: &blanks
      seventh_working_day: {day: {count: 7 business days}}
    parts:
      authority:
        required_by: 231-14B(1)
        keep: orders you
        text: >-
          To enforce the [ordinance] and the regulations made under it (§ 231-13B), the [enforcer] orders you to use
          the practices below (§ 231-14B(1)).
      <<: &closing
        contact: null
        hearing:
          <<: &hearing {label: The right to a hearing, heading: Your right to a hearing, required_by: 231-13C, keep: may ask for a hearing}
          if: {reading: hearing_window, is: later}
          text: >-
            If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
            request in its office within 7 days after the day this order is served on you, or by [seventh working day],
            whichever is later (§ 231-13C).
        hearing_from_service:
          <<: *hearing
          if: {reading: hearing_window, is: from_service}
          text: >-
            If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
            request in its office within 7 days after the day this order is served on you (§ 231-13C).
        hearing_from_issue:
          <<: *hearing
          if: {reading: hearing_window, is: from_issue}
          text: >-
            If you are aggrieved by this order, you may ask for a hearing before the [appeals body]. File a written
            request in its office by [seventh working day] (§ 231-13C).
        where_to_file:
          label: Where to file
          heading: Your right to a hearing
          if_known: commission_address
          text: The Commission's office is at [commission address].
        office: {label: Whom to contact, heading: Questions, text: "Contact the [department] at [contact], and mention case [case number]."}
  reports:
    <<: *order
    label: Order to monitor and report
    title: Order to Monitor and Report
    also: reports_required
    blanks: *blanks
    parts:
      authority:
        required_by: 231-14B(1)(c)
        keep: orders you
        text: >-
          To enforce the [ordinance], the [enforcer] orders you to carry out the monitoring, analysis and reporting
          below (§ 231-14B(1)(c)).
      <<: *closing
  nuisance_notice:
    <<: *order
    label: Order to abate a nuisance
    title: Order to Abate a Public Nuisance
    also: nuisance_notice_issued
    blanks: *blanks
    parts:
      work: {required_by: 231-14B(1)}
      authority:
        required_by: 231-14B(1)
        keep: [the City may do the work, charged to you or the property owner]
        text: >-
          A public nuisance must be abated as the [enforcer] directs (§ 231-24). If you do not abate it by [done by],
          the City may do the work, and the expense will be charged to you or the property owner (§ 231-14B(1)). Whoever
          creates a nuisance is also subject to the City's other codes on nuisances.
      <<: *closing
  reports_ended: {signers: Superintendent}
  summary_abatement: null

  entry_request:
    signers: Superintendent
    parts:
      authority:
        required_by: 231-25
        keep: § 231-25
        text: >-
          The City may enter private property to make examinations, surveys and samplings when the owner or whoever
          controls it agrees, or as far as state law allows (§ 231-25). A user who refuses reasonable access may have
          their discharge terminated (§ 231-12A(4)).
  warrant_request:
    signers: Superintendent
    title: Request to Seek a Warrant
    questions:
      counsel: &solicitor {label: The City Solicitor's name and address}
    parts:
      authority:
        required_by: 231-25
        keep: state law
        text: >-
          Without consent, § 231-25 of the [ordinance] allows entry only as far as state law does. The chapter has no
          procedure for a warrant, so please advise whether one is available here, and on what showing.
  referral:
    signers: Superintendent
    questions:
      counsel: *solicitor
    parts:
      injunction:
        required_by: 231-19
        text: >-
          The [enforcer] finds that [respondent] has violated the chapter, and asks you to petition for a temporary or
          permanent injunction, and for any other fitting relief, remediation included (§ 231-14A, § 231-19).
      civil:
        required_by: 231-21A
        text: >-
          Please sue [respondent] for civil penalties, and for the City's reasonable attorneys' fees, court costs,
          expenses of enforcement and actual damages (§ 231-21A). Subsection A(1) names two limits in one sentence,
          $1,000 and $5,000, so please check the one used below. Tickets are an alternative to this suit (§ 231-21C).
      prosecution:
        required_by: 231-21B
        keep: willful or negligent
        text: >-
          Please take up the prosecution of [respondent] under the General Laws with whoever is to bring it. The
          violation must have been willful or negligent (§ 231-21B). The amounts below are civil ones.
    cautions:
      - when: {seeks: prosecution}
        text: Say under "What was observed" what shows that the violation was willful or negligent (§ 231-21B).
