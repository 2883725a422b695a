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
        if: {not: &summarily {happened: {event: summary_abatement_ordered, annulled: false}}}
        text: >-
          The violation at [property] was not corrected as required, so the [town] had the work done. Under § 194-15 of
          the [ordinance], its cost falls on the discharger.
      nuisance:
        if: *summarily
        text: >-
          The [town] abated a condition at [property] that violated its [ordinance]. Under § 194-18 such a condition is
          a nuisance, and may be abated at the violator's expense.
