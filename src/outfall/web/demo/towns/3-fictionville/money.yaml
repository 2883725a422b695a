people:
  fuel_yard: {name: Tall Story Fuel Haulers, kind: business, mailing_address: "8 Legend Lane\nFictionville, NY 00003"}
properties:
  - {address: 8 Legend Lane, parcel: 31.1-8, land_use: commercial, owner: fuel_yard}
cases:
  fuel_yard:
    at: -45 09:00
    place: 8 Legend Lane
    source: staff
    summary: Oily sludge from the truck yard has filled the roadside ditch.
    assignee: coordinator
    then:
      - {at: -45 10:00, step: violation_found, note: Oily sludge lay in the ditch for sixty feet below the yard.}
      - {at: -45 11:00, party: fuel_yard, role: owner}
      - {at: -44 09:00, step: notice_issued}
      - {at: -44 10:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0061}
      - {at: -44 11:00, step: notice_filed}
      - {at: -42 10:00, step: notice_received}
      - {at: -41 10:00, step: response_received}
      - {at: -40 08:00, step: nuisance_found, condition: Oily sludge lies in the ditch and drains to the storm sewer.}
      - {at: -40 08:30, step: summary_abatement_ordered, work: Vacuum out the ditch., urgency: Heavy rain is forecast.}
      - {at: -40 09:00, step: cost_recorded, item: Vacuum truck and disposal, amount: 1450, category: nuisance}
      - {at: -39 09:00, step: review_fee_charged, amount: 250, basis: The made-up fee schedule of this demo}
      - {at: -36 09:00, step: correction_plan_received}
      - {at: -36 09:10, step: review_fee_paid, amount: 300, tender: check, reference: "9012", anyway: The check was written for $50 too much.}
      - {at: -33 10:00, step: reinspected, corrected: true}
      - {at: -30 10:00, step: costs_billed, amount: 1450, pay_by: {day: 10}}
      - {at: -6 10:00, step: bill_waived, amount: 200, grounds: The company's own crew did part of the work., authority: "Town Board, resolution 41"}
      - {at: -1 10:00, step: bill_paid, amount: 750, tender: transfer, reference: ACH 4410}
