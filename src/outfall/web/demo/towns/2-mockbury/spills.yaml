# The Board of Health is left without a number, to show what that looks like.
scenes:
  - at: -190 09:00
    do: spills.numbers
    agencies: {fire: 413-555-0120, police: 413-555-0121, public_works: 413-555-0100 ext. 4}
cases:
  milk:
    at: -2 07:30
    do: spills.report
    place: 400 Hypothetical Highway
    summary: The dairy called to say that a tanker valve failed and milk reached the yard drain.
    material: nonhazardous
    substance: Milk
    quantity: About 200 gallons
    in_drain: true
    then:
      - {at: -2 07:35, do: spills.name, person: dairy, knew_at: -2 07:10, told_by: phone}
      - {at: -2 09:00, step: spill_contained, how: The drain was plugged, done_by: The dairy, photo: "#fbfaf2"}
      - {at: -2 13:00, step: spill_cleaned_up, left: removed, done_by: The dairy's vacuum truck, disposal: The treatment plant}
  spill_drum:
    at: -1 15:40
    do: spills.report
    source: staff
    place: Behind the salt shed on Invented Street
    summary: Someone left an unmarked drum. It is on its side and leaking toward the ditch.
    then:
      - {at: -1 15:42, do: spills.call, agency: fire, spoke_to: Lt. Ladder}
      - {at: -1 15:43, do: spills.call, agency: public_works, result: already_knew}
      - {at: -1 15:45, do: spills.call, agency: police, result: no_answer}
      - {at: -1 16:30, step: spill_contained, how: Drum stood up and ringed with absorbent, done_by: Fire Department, cleanup_by: {day: 1}, photo: "#4d5b3a"}
