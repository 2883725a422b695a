# Spills, discharges and the town's own permit. Worked from the ordinance and the calendar.

- name: an emergency call is met whenever it is made, and the record is met once it has been kept three years
  case:
    town: north-salem-ny
    as_of: 2029-05-05
    respondent: business
    events:
      - {event: release_known, at: "2026-05-04 08:00", material: hazardous}
      - {event: emergency_notified, at: "2026-05-04 11:30"}
  expect:
    clocks:
      notify_emergency: {due: "2026-05-04T08:00:00-04:00", status: met}
      keep_record: {due: 2029-05-04, status: met}
    defects: []

- name: e-mail is not notice, but a call the next day is, late, and is confirmed past Lincoln's Birthday
  case:
    town: north-salem-ny
    as_of: 2026-02-11
    events:
      - {event: release_known, at: 2026-02-06, material: nonhazardous}
      - {event: town_notified, at: 2026-02-09, method: email}
      - {event: town_notified, at: 2026-02-10, method: phone}
  expect:
    clocks:
      notify_town: {due: 2026-02-09, status: late}
      confirm_in_writing: {due: 2026-02-17, status: open}
    defects: [notification_invalid]

- name: six months from August 31 end with February, and move off a Sunday
  case:
    town: north-salem-ny
    as_of: 2026-09-01
    events:
      - {event: tmdl_approved, at: 2026-08-31}
  expect:
    clocks:
      update_program: {due: 2027-03-01, status: open}
    defects: []

- name: the other special conditions have no date, and each is met by its own step
  case:
    town: north-salem-ny
    as_of: 2026-09-01
    events:
      - {event: standards_notice_received, at: 2026-01-05}
      - {event: listed_water_found, at: 2026-01-05}
      - {event: earlier_tmdl_found, at: 2026-01-05}
      - {event: standards_actions_taken, at: 2026-08-03}
  expect:
    clocks:
      meet_standards: {due: null, status: met}
      hold_pollutant: {due: null, status: open}
      meet_earlier_tmdl: {due: null, status: open}

- name: under the other reading, any chlorine at all is too much
  discharge:
    town: north-salem-ny
    source: swimming_pool
    chlorine_ppm: 0.4
    readings: {pool_chlorine: none}
  expect:
    verdict: prohibited

- name: the town calls both dispatch and the state's hotline about an unknown material
  case:
    town: north-salem-ny
    as_of: "2026-05-04 12:00"
    events:
      - {event: spill_reported, at: "2026-05-04 08:00", material: unknown}
      - {event: spill_call_made, at: "2026-05-04 08:02", agency: dispatch, result: already_knew}
      - {event: spill_contained, at: "2026-05-04 09:00", cleanup_by: 2026-05-06}
  expect:
    clocks:
      call_dispatch: {status: met}
      call_hotline: {due: "2026-05-04T08:00:00-04:00", status: overdue}
      contain_spill: {status: met}
      clean_up_spill: {due: 2026-05-06, status: open}

- name: a spill that proves harmless needs neither call
  case:
    town: north-salem-ny
    as_of: 2026-05-07
    events:
      - {event: release_known, at: "2026-05-04 07:00", material: nonhazardous}
      - {event: spill_reported, at: "2026-05-04 08:00", material: oil}
      - {event: spill_identified, at: "2026-05-04 09:00", material: nonhazardous}
      - {event: spill_letter_issued, at: 2026-05-04, cleanup_by: 2026-05-06}
  expect:
    clocks:
      call_dispatch: {status: moot}
      call_hotline: {status: moot}
      finish_cleanup: {due: 2026-05-06, status: overdue}
