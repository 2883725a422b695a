# Section 231-8. It names oil itself, and four agencies in place of emergency dispatch. It gives no phone number.

events:
  spill_call_made:
    fields:
      agency:
        choices: {fire: Fire Department, police: Police Department, public_works: Department of Public Works, board_of_health: Board of Health}

clocks:
  call_dispatch: null
  call_fire: &call
    label: Call the Fire Department about the spill
    cite: 231-8
    party: town
    kind: at_once
    starts:
      event: spill_reported
      if:
        happened: &first_urgent
          event: [spill_reported, spill_identified]
          under: this
          where: {material: [hazardous, oil, unknown]}
    due: {count: 0 hours, from: *first_urgent}
    met_by: {event: spill_call_made, where: {agency: fire, result: &told [reached, already_knew]}}
    moot_by:
      event: spill_identified
      where: {material: nonhazardous}
      if: {not: {happened: {event: spill_identified, repeats: this, order: after}}}
    note: The ordinance puts this call on the person responsible. The city makes sure that it is made.
  call_police:
    <<: *call
    label: Call the Police Department about the spill
    met_by: {event: spill_call_made, where: {agency: police, result: *told}}
  call_public_works:
    <<: *call
    label: Call Public Works about the spill
    met_by: {event: spill_call_made, where: {agency: public_works, result: *told}}
  call_board_of_health:
    <<: *call
    label: Call the Board of Health about the spill
    met_by: {event: spill_call_made, where: {agency: board_of_health, result: *told}}
  contain_spill: {cite: 231-8}
  clean_up_spill: {cite: 231-8}
  finish_cleanup: {cite: 231-8}

warnings:
  spill_record_lacking: {cite: 231-8}

spills:
  cite: 231-8
  office: public_works
  materials:
    hazardous: >-
      It threatens people or the environment. That takes in synthetic organic chemicals, petroleum products, heavy
      metals, acids, alkalis, and radioactive or infectious waste.
  agencies:
    dispatch: null
    fire: {label: Fire Department, clock: call_fire}
    police: {label: Police Department, clock: call_police}
    public_works: {label: Department of Public Works, clock: call_public_works}
    board_of_health: {label: Board of Health, clock: call_board_of_health}
  duties:
    emergency:
      clock: notify_emergency
      text: Call the Fire and Police Departments, Public Works and the Board of Health yourself at once. All four must be told.
    contain: {text: "Do all that is needed, starting now, to contain it and clean it up."}
    notify: {clock: notify_town, text: "Notify the Department of Public Works by [due]."}
    confirm:
      clock: confirm_in_writing
      text: If this call is your notice, confirm it in writing to the Department of Public Works by [due].
