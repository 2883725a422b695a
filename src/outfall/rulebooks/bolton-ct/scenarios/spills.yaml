# Spills and discharges. Worked from the ordinance and the calendar.

- name: oil is hazardous, so the call is overdue until it is made
  case:
    town: bolton-ct
    as_of: "2026-05-04 08:01"
    respondent: business
    events:
      - {event: release_known, at: "2026-05-04 08:00", material: oil}
  expect:
    clocks:
      notify_emergency: {due: "2026-05-04T08:00:00-04:00", status: overdue, reading: oil}
      keep_record: {due: 2029-05-04, status: open}
      notify_town: []
    defects: []
    next: [emergency_notified]

- name: under the other reading, oil is reported by the next business day
  case:
    town: bolton-ct
    as_of: 2026-05-04
    readings: {oil: nonhazardous}
    events:
      - {event: release_known, at: "2026-05-04 08:00", material: oil}
  expect:
    clocks:
      notify_town: {due: 2026-05-05, status: open, reading: oil}
      notify_emergency: []
    defects: []

- name: a phone call is confirmed within three business days, past Good Friday
  case:
    town: bolton-ct
    as_of: 2026-04-09
    events:
      - {event: release_known, at: 2026-04-01, material: nonhazardous}
      - {event: town_notified, at: 2026-04-02, method: phone}
      - {event: confirmation_sent, at: 2026-04-09}
  expect:
    clocks:
      notify_town: {due: 2026-04-02, status: met}
      confirm_in_writing: {due: 2026-04-08, status: late}
    defects: []

- name: e-mail needs no confirming
  case:
    town: bolton-ct
    as_of: 2026-04-09
    events:
      - {event: release_known, at: 2026-04-01, material: nonhazardous}
      - {event: town_notified, at: 2026-04-02, method: email}
  expect:
    clocks:
      notify_town: {due: 2026-04-02, status: met}
      confirm_in_writing: []
    defects: []

- name: under the other reading, no approval excuses sewage
  discharge:
    town: bolton-ct
    source: sewage
    safety_approval: true
    readings: {approved_connections: prohibited}
  expect:
    verdict: prohibited

- name: an unknown material is treated as hazardous
  case:
    town: bolton-ct
    as_of: "2026-05-04 09:00"
    events:
      - {event: release_known, at: "2026-05-04 08:00", material: unknown}
  expect:
    clocks:
      notify_emergency: {due: "2026-05-04T08:00:00-04:00", status: overdue}
      notify_town: []
      call_dispatch: []

- name: with no culprit the town still calls, and no answer is not a call
  case:
    town: bolton-ct
    as_of: "2026-05-04 09:00"
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: unknown}
      - {event: spill_call_made, at: "2026-05-04 08:02", agency: dispatch, result: no_answer}
  expect:
    clocks:
      call_dispatch: {due: "2026-05-04T08:00:00-04:00", status: overdue}
      contain_spill: {due: "2026-05-04T08:00:00-04:00", status: overdue}
      clean_up_spill: {due: null, status: open}
      notify_emergency: []

- name: a harmless spill that proves hazardous calls for dispatch from then on
  case:
    town: bolton-ct
    as_of: "2026-05-04 12:00"
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: nonhazardous}
      - {event: spill_identified, at: "2026-05-04 09:00", material: nonhazardous}
      - {event: spill_identified, at: "2026-05-04 10:00", material: oil}
  expect:
    clocks:
      call_dispatch: {due: "2026-05-04T10:00:00-04:00", status: overdue, reading: oil}

- name: under the other reading, finding that it is oil ends the need to call
  case:
    town: bolton-ct
    as_of: "2026-05-04 12:00"
    readings: {oil: nonhazardous}
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: unknown}
      - {event: spill_identified, at: "2026-05-04 10:00", material: oil}
  expect:
    clocks:
      call_dispatch: {status: moot}

- name: a call about one spill does not serve for another
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: hazardous, id: first}
      - {event: spill_reported, at: "2026-05-05 08:00", material: nonhazardous}
      - {event: spill_reported, at: "2026-05-06 08:00", material: oil, id: third}
      - {event: spill_call_made, at: "2026-05-06 08:05", agency: dispatch, result: reached, answers: third}
      - {event: spill_contained, at: "2026-05-06 09:00", cleanup_by: 2026-05-07, answers: third}
  expect:
    clocks:
      call_dispatch: [{status: overdue}, {due: "2026-05-06T08:00:00-04:00", status: met}]
      clean_up_spill: [{due: null}, {due: null}, {due: 2026-05-07, status: overdue}]

- name: a later letter's date for the cleanup replaces the first
  case:
    town: bolton-ct
    as_of: 2026-05-12
    respondent: business
    events:
      - {event: release_known, at: "2026-05-04 08:00", material: nonhazardous}
      - {event: spill_reported, at: "2026-05-04 08:30", material: nonhazardous}
      - {event: spill_letter_issued, at: 2026-05-04, cleanup_by: 2026-05-06}
      - {event: spill_letter_issued, at: 2026-05-06, cleanup_by: 2026-05-09}
      - {event: spill_cleaned_up, at: 2026-05-11, left: removed}
      - {event: spill_record_seen, at: 2026-05-12, on_site: true, prevention: false}
  expect:
    clocks:
      finish_cleanup: [{due: 2026-05-06, status: moot}, {due: 2026-05-09, status: late}]
      contain_spill: {status: met}
      clean_up_spill: {status: met}
    warnings: [spill_record_lacking]
