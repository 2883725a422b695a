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
