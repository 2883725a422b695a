people:
  swim_club: {name: Mermaid Swim Club Inc., kind: business, mailing_address: "44 Chimera Lane\nFictionville, NY 00003"}
  spring_works: {name: Wishing Well Bottling Co., kind: business, mailing_address: "9 Allegory Road\nFictionville, NY 00003"}
properties:
  - {address: 44 Chimera Lane, parcel: 21.-4-44, land_use: institutional, owner: swim_club}
  - {address: 9 Allegory Road, parcel: 8.-2-9, land_use: industrial, owner: spring_works}
cases:
  pool_plan:
    at: -45 10:00
    do: approvals.file
    kind: reduction_plan
    step: reduction_plan_filed
    place: 44 Chimera Lane
    for: swim_club
    source: swimming_pool
    conditions: Test for chlorine before draining, and drain slowly across the lawn. Filter backwash goes to the dry well.
  past_dye_test:
    {at: -20 08:15, do: approvals.file, kind: dye_test, step: dye_test_noticed, place: 44 Chimera Lane, for: swim_club,
     starts: {day: -18}, method: phone, subject: "Red dye, in the deck drains"}
  rinse_water:
    at: -25 09:00
    do: approvals.file
    kind: permit
    step: discharge_permit_filed
    place: 9 Allegory Road
    for: spring_works
    permit_number: NY0000000
    source: process_wastewater
    subject: Bottle rinse water.
    starts: {day: -300}
    until: {day: 900}
    complies: true
    then:
      - {at: -22 10:00, letter: permit_discharge_approval, says: {conditions: Send the town a copy of each monitoring report.}}
      - {at: -22 11:00, step: letter_served, method: first_class_mail, under: permit_discharge_approved}
  exemption_asked:
    at: -3 15:00
    do: approvals.file
    kind: exemption
    step: approval_requested
    approval: exemption
    place: 9 Allegory Road
    for: spring_works
    source: vehicle_washing
    subject: Rinsing road salt from the delivery trucks with plain water in winter.
    needed_by: {day: 7}
