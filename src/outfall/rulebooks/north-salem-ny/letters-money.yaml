include: [common/letters-money, common/letters-abatement-bills]

letters:
  bill:
    parts:
      authority:
        text: >-
          Under the [ordinance], a violator bears the cost of emergency action by the [town] (§ 194-10A), of measures
          that a court orders (§ 194-15B) and of abating a nuisance (§ 194-18). The costs below were incurred because
          of the violation at [property].
  abatement_bill:
    parts:
      authority:
        text: >-
          The violation at [property] was not corrected as required, so the [town] had the work done. Under § 194-15 of
          the [ordinance], its cost falls on the discharger.
