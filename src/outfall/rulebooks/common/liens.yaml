# Unpaid costs of an abatement as a lien: its certificate and its release. It is laid over common/abatement-bills.

events:
  lien_certified:
    label: Lien certified
    action: Write the lien certificate
    topic: Costs
    after: abatement_billed
    follows: abatement_completed
    presumed: false
    fields:
      amount: {type: money, label: Costs certified, help: Without interest or late fees.}
    suggest: {all: [{clock: pay_abatement, status: overdue}, {not: {happened: lien_certified}}]}
  lien_released:
    label: Lien released
    action: Write the release of the lien
    topic: Costs
    after: costs_refunded
    follows: lien_certified

costs: {lien: true, clock: pay_abatement, certified_by: lien_certified, released_by: lien_released}

clocks:
  release_lien:
    label: Release the lien
    party: town
    starts: {event: lien_certified, if: {settled: costs}}
    once_per: abatement_completed
    no_date: Nothing is owed any longer.
    met_by: lien_released

defects:
  lien_premature:
    label: The costs are not a lien
    on: {event: lien_certified, if: {not: {clock: pay_abatement, status: overdue}}}
    text: Costs become a lien only once they have been billed and the time to pay is over.
    remedy: Send the bill, and wait until that time has run out.
    stands_from: {end_of: {clock: pay_abatement}}
  release_premature:
    label: The costs are still owed
    on: {event: lien_released, if: {not: {settled: costs}}}
    text: A lien is released when nothing is owed.
    remedy: Record the payment or the waiver first.

tracks:
  abatement_costs:
    stages:
      lien: {step: lien_certified, optional: true}
      release: {step: lien_released, optional: true}

letters:
  lien_certificate:
    label: Lien certificate
    title: Certificate of Lien
    event: lien_certified
    to: collector
    questions:
      collector: &collector {label: "Who records or collects it, with their address", required: true, remembered: true}
    blanks:
      day_of_the_bill: {day: {event: abatement_billed}}
      last_day_to_pay: {day: {clock: pay_abatement}}
      unpaid_costs: {money: {figure: principal, account: costs, records: amount}}
      amount_owed: {money: {figure: owed, account: costs}}
      working: {money: {figure: working, account: costs}}
      terms: {money: {figure: terms, account: costs}}
    facts: &facts {Property: "[property]", Parcel: "[parcel]", Owner: "[owner]"}
    parts:
      certificate:
        label: The certificate
        boxed: true
        text: >-
          The [town] abated a violation of the [ordinance] at [property], and billed [respondent] on [day of the bill].
          Payment was due by [last day to pay]. I certify that [unpaid costs] of those costs is unpaid.
      amount:
        label: The amount
        heading: The amount
        text: |-
          [working]

          In all, [amount owed] is owed on [date of this letter].
          [terms]
    cautions:
      - text: Have the town attorney confirm this form, where it is filed, and that the owner had the bill.
  lien_release:
    label: Release of lien
    title: Release of Lien
    event: lien_released
    to: collector
    questions:
      collector: {<<: *collector, carried_from: lien_certificate}
    blanks:
      day_of_the_certificate: {day: {event: lien_certified}}
    facts: *facts
    parts:
      release:
        label: The release
        boxed: true
        text: >-
          Nothing is now owed on the costs that were certified on [day of the certificate]. The [town] releases its lien
          on [property]. Please enter this in your records.
