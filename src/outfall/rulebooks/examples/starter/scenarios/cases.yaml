# Worked cases, which `outfall rules check` runs. Work each answer out from the ordinance and a calendar.
- name: a notice by hand starts the time to correct and to appeal
  case:
    as_of: 2026-03-03
    events:
      - &found {event: violation_found, at: 2026-03-02}
      - &issued {event: notice_issued, at: 2026-03-02}
      - &served {event: notice_served, at: 2026-03-02, method: hand}
  expect:
    clocks:
      correct: {due: 2026-03-12, status: open}
      appeal: {due: 2026-03-17, status: open}
    defects: []

- name: after mailing, the time runs from receipt, and moves off a Saturday
  case:
    as_of: 2026-03-05
    events:
      - *found
      - *issued
      - {event: notice_served, at: 2026-03-02, method: certified_mail}
      - {event: notice_received, at: 2026-03-04}
  expect:
    clocks:
      correct: {due: 2026-03-16, reading: closed_days}

- name: e-mail is not service, and no citation can follow it
  case:
    as_of: 2026-03-20
    events:
      - *found
      - *issued
      - {event: notice_served, at: 2026-03-02, method: email}
      - {event: citation_issued, at: 2026-03-20, amount: 100}
  expect:
    defects: [notice_not_served, citation_premature]

- name: a second case within two years is at the higher tier for each day
  case:
    as_of: 2026-03-15 12:00
    prior_offenses: [2025-06-02]
    events:
      - *found
      - *issued
      - *served
      - {event: citation_issued, at: 2026-03-13, amount: 250}
      - {event: citation_served, at: 2026-03-13, method: hand}
  expect:
    defects: []
    penalties:
      fine: {offenses: 3, max: 750}          # March 13, 14 and 15.
    clocks:
      pay_fine: {due: 2026-04-13}            # April 12 is a Sunday.

- name: an appeal must be heard within 30 days
  case:
    as_of: 2026-03-10
    events: [*found, *issued, *served, {event: appeal_filed, at: 2026-03-09}]
  expect:
    clocks:
      appeal: {status: met}
      hold_hearing: {due: 2026-04-08, status: open}

- name: chlorinated pool water is prohibited
  discharge: {source: swimming_pool, chlorine_ppm: 2, pollutants: false}
  expect: {verdict: prohibited}

- name: the town's own work ends the daily fine
  case:
    as_of: 2026-04-30
    events:
      - *found
      - *issued
      - *served
      - {event: citation_issued, at: 2026-03-13, amount: 100}
      - {event: citation_served, at: 2026-03-13, method: hand}
      - {event: abatement_completed, at: 2026-03-20, amount: 900}
  expect:
    penalties:
      fine: {offenses: 8, max: 800}          # March 13 through 20.
