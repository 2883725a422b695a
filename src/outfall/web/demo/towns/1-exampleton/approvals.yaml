people:
  pipe_tracers: {name: Make-Believe Pipe Tracers LLC, kind: business, mailing_address: "5 Tracer Court\nExampleton, CT 00001", phone: 860-555-0171}
  condominium: {name: Castle-in-the-Air Condominiums, kind: business, mailing_address: "60 Daydream Drive\nExampleton, CT 00001"}
properties:
  - {address: 60 Daydream Drive, parcel: 017-0060, land_use: residential, owner: condominium}
cases:
  dye_test_ahead:
    {at: -1 10:20, do: approvals.file, kind: dye_test, step: dye_test_noticed, place: 60 Daydream Drive, for: pipe_tracers,
     starts: {day: 3}, method: email, subject: "Green dye, in the laundry room drain"}
  flooded_garage:
    at: -6 09:00
    do: approvals.file
    kind: safety
    step: safety_approval_given
    write: true
    place: 60 Daydream Drive
    for: condominium
    source: dewatering
    subject: Pumping storm water out of the flooded parking garage to the catch basin at the driveway.
    reasons: The water is rising toward the building's electrical room.
    until: {day: 8}
    conditions: "- Pump through a silt bag.\n- Stop at once if a sheen appears, and call the town."
    then:
      - {at: -6 09:30, step: letter_served, method: hand, under: safety_approval_given}
  hose_at_the_condominiums:
    at: -2 08:30
    place: 60 Daydream Drive
    summary: A pump hose is running cloudy water into the street drain.
    assignee: inspector
    then:
      - {at: -2 10:00, do: approvals.ask, answers: {source: dewatering}}
      - {at: -2 10:10, follow_up: See that the silt bag was changed, on: 2}
