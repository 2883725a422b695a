# The city's own response to a spill. Worked from section 231-8.

- name: each of the four agencies is a call of its own
  case:
    town: chicopee-ma
    as_of: "2026-05-04 12:00"
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: oil}
      - {event: spill_call_made, at: "2026-05-04 08:02", agency: fire, result: reached}
      - {event: spill_call_made, at: "2026-05-04 08:03", agency: public_works, result: already_knew}
      - {event: spill_call_made, at: "2026-05-04 08:04", agency: board_of_health, result: no_answer}
  expect:
    clocks:
      call_fire: {status: met}
      call_police: {due: "2026-05-04T08:00:00-04:00", status: overdue}
      call_public_works: {status: met}
      call_board_of_health: {status: overdue}
      contain_spill: {status: overdue}
      clean_up_spill: {due: null, status: open}

- name: calls that were made stay made when the material proves harmless
  case:
    town: chicopee-ma
    as_of: 2026-05-05
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: unknown}
      - {event: spill_call_made, at: "2026-05-04 08:02", agency: fire, result: reached}
      - {event: spill_identified, at: "2026-05-04 09:00", material: nonhazardous}
  expect:
    clocks:
      call_fire: {status: met}
      call_police: {status: moot}

- name: the person responsible for an unknown material owes the emergency calls
  case:
    town: chicopee-ma
    as_of: 2026-05-05
    events:
      - {event: release_known, at: "2026-05-04 07:00", material: unknown}
      - {event: spill_letter_issued, at: 2026-05-04, cleanup_by: 2026-05-06}
  expect:
    clocks:
      notify_emergency: {due: "2026-05-04T07:00:00-04:00", status: overdue}
      notify_town: []
      finish_cleanup: {due: 2026-05-06, status: open}
