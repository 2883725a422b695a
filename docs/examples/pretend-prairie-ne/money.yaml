# The ledger: payments, waivers, receipts, and bills for what the town spent.
include: [common/money, common/abatement-bills, common/letters-money, common/letters-abatement-bills]

lists:
  cost_kinds:
    sampling: Sampling and testing
    abatement: Part of the recorded cost of an abatement
    borne: Not to be recovered

events:
  fine_waived: {follows: violation_found}

clocks:
  pay_bill: {cite: "52.10"}
  pay_abatement: {cite: "52.10"}

costs: {cite: "52.10"}

ledger:
  kinds:
    sampling: {cite: "52.10"}
    abatement: {use: abatement, cite: "52.10"}
    borne: {use: borne}
  accounts:
    recovery: {cite: "52.10"}

tracks:
  recovery: {cite: "52.10"}
  abatement_costs: {cite: "52.10"}

letters:
  bill:
    parts:
      authority:
        text: Under § 52.10 of the [ordinance], the [town] may recover what it spent on the violation at [property].
  abatement_bill:
    parts:
      authority:
        text: >-
          The violation at [property] was not put right, so the [town] had the work done. Under § 52.10 of the [ordinance]
          you owe its cost.
      nuisance: null
