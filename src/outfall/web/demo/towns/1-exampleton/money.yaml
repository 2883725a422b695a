people:
  stockyard: {name: Moonshine Goat Dairy LLC, kind: business, mailing_address: "61 Daydream Road\nExampleton, CT 00001"}
properties:
  - {address: 61 Daydream Road, parcel: 14-61, land_use: commercial, owner: stockyard}
cases:
  stockyard:
    at: -34 09:00
    place: 61 Daydream Road
    source: staff
    summary: The goat pens are hosed down into the road drain.
    assignee: coordinator
    then:
      - {at: -34 10:00, step: violation_found, note: Wash water from the goat pens was entering the catch basin.}
      - {at: -34 11:00, party: stockyard, role: owner}
      - {at: -34 13:00, step: notice_issued}
      - {at: -34 14:00, step: notice_served, method: hand}
      - {at: -30 15:00, step: reinspected, corrected: false}
      - {at: -29 09:00, step: citation_issued, amount: 100}
      - {at: -29 11:00, step: citation_served, method: hand}
      - {at: -26 15:00, step: reinspected, corrected: true}
      - {at: -25 09:00, letter: further_fine, says: {method: hand, violations: [illegal_discharge], offenses: 3, amount: 225, pay_by: {day: -17}}}
      - {at: -25 11:00, step: letter_served, method: hand, under: further_fine_imposed}
      - {at: -24 09:00, step: cost_recorded, item: Bacteria tests at the outfall, amount: 180, category: sampling, invoice: "Pretend Labs, no. 77"}
      - {at: -24 10:00, letter: bill, says: {method: first_class_mail, pay_by: {day: -3}}}
      - {at: -24 14:00, step: letter_served, method: first_class_mail, under: costs_billed}
      - {at: -23 10:00, step: fine_paid, amount: 235, tender: check, reference: "518"}
      - {at: -2 10:00, step: fine_paid, on: -23, amount: 325, tender: check, reference: "518", mends: The treasurer's deposit shows $325. Two digits were swapped.}
