# The ledger: payments, waivers, receipts, and bills for what the town spent.
include: [common/money, common/abatement-bills, common/letters-money, common/letters-abatement-bills]

lists:
  cost_kinds:
    sampling: Sampling and testing
    other: Other expense of enforcement
    abatement: Part of the recorded cost of an abatement
    borne: Not to be recovered

events:
  fine_waived: {follows: citation_issued}

clocks:
  pay_bill: {cite: "9"}
  pay_abatement: {cite: "9"}

costs: {cite: "9"}

ledger:
  kinds:
    sampling: {cite: "9"}
    other: {cite: "9"}
    abatement: {use: abatement, cite: "9"}
    borne: {use: borne}
  accounts:
    recovery: {cite: "9"}

tracks:
  recovery: {cite: "9"}
  abatement_costs: {cite: "9"}

letters:
  bill:
    parts:
      authority:
        text: Under § 9 of the [ordinance], the [town] may recover what it spent on the violation at [property].
  abatement_bill:
    parts:
      authority:
        text: >-
          The violation at [property] was not put right, so the [town] had the work done. Under § 9 of the [ordinance]
          you owe its cost.
      nuisance: null
