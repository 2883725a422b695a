scenes:
  - at: -150 10:00
    do: practices.adopt
    by: Superintendent of Public Works
    practices:
      Concrete washout: Wash chutes and drums only into a lined pit, and haul the hardened waste away.
      Dumpsters: Keep lids shut and drain plugs in place.
people:
  readymix: {name: Pipe Dream Ready-Mix Co., kind: business, mailing_address: "8 Moonshine Quarry Road\nMockbury, MA 00002"}
properties:
  - {address: 8 Moonshine Quarry Road, parcel: 0610-00008, land_use: industrial, owner: readymix}
cases:
  readymix:
    at: -45 09:00
    place: 8 Moonshine Quarry Road
    source: staff
    summary: Milky, caustic water from the concrete plant reaches the street drain.
    assignee: coordinator
    then:
      - {at: -45 10:00, step: violation_found, note: Truck washout was running through the gate to the catch basin. It tested at pH 12.}
      - {at: -45 13:00, party: readymix, role: owner}
      - at: -44 09:00
        letter: reports
        says: {method: hand, monitoring: Test the water at the gate for pH and suspended solids., first_due: {day: -34}, frequency: monthly}
      - {at: -44 11:00, step: order_served, kind: enforcement, method: hand}
      - {at: -35 09:00, step: report_received, results: "pH 11.6, and solids of 840 mg/L."}
      - {at: -20 10:00, step: reinspected, corrected: false, note: Truck washout was still running to the catch basin.}
      - at: -18 09:00
        letter: referral
        says:
          counsel: "Sasha Subpoena, City Solicitor\n100 Pretend Plaza\nMockbury, MA 00002"
          seeks: injunction
          violations: [illegal_discharge]
          relief: An injunction against washing trucks anywhere but in a lined pit.
          answer_by: {day: -8}
      - {at: -9 10:00, step: action_filed, seeks: injunction, court: Mockbury Superior Court, docket_number: 00-CV-0000}
      - {at: -8 10:00, step: court_date_set, date: {at: 4 14:00}, purpose: Hearing on the injunction}
