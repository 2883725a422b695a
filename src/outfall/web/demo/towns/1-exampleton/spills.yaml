people:
  fuel: {name: Hearsay Heating Oil Co., kind: business, mailing_address: "18 Rumor Road\nExampleton, CT 00001", phone: 860-555-0174}
scenes:
  - at: -250 09:00
    do: spills.numbers
    agencies: {selectmen: 860-555-0101}
    contacts:
      - {name: On-call highway foreman, phone: 860-555-0110, scope: every, note: Has the spill kit and the drain plugs.}
      - {name: Makeshift Environmental Services, phone: 860-555-0111, note: Cleanup contractor. Answers at night.}
cases:
  spill_heating_oil:
    at: -4 07:50
    do: spills.report
    place: Catch basin at Sample Road and Makebelieve Lane
    summary: A reddish liquid with a strong smell is running along the curb into the basin.
    in_drain: true
    complainant: {name: Early Walker, phone: 860-555-0188}
    then:
      - {at: -4 07:52, do: spills.call, agency: dispatch, spoke_to: Dispatcher Doe, reference: EX-0042}
      - {at: -4 07:55, do: spills.call, called: On-call highway foreman}
      - {at: -4 08:40, step: spill_contained, how: Plugged the basin's outlet and laid absorbent booms, done_by: Highway crew, cleanup_by: {day: 2}, photo: "#8a3b2e"}
      - {at: -4 09:10, do: spills.identify, material: oil, substance: Heating oil, quantity: About 30 gallons, note: The fire marshal recognized the red dye.}
      - {at: -4 14:00, step: cost_recorded, item: Absorbent booms and pads, amount: 385}
      - {at: -3 10:00, do: spills.name, person: fuel, knew_at: -4 06:45}
      - {at: -3 11:00, letter: spill, says: {method: hand, cleanup_by: {day: 2}, steps: "- Have the catch basin pumped out.\n- Send us the disposal manifest."}}
      - {at: -3 13:30, step: letter_served, method: hand, under: spill_letter_issued}
