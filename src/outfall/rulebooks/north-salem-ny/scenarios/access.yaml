- name: a suspension by word of mouth leaves the written reasons owed, with no date
  case:
    town: north-salem-ny
    as_of: 2026-04-30
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: discharge_stopped, at: 2026-03-02 09:40}
  expect:
    clocks:
      stop_discharge: {status: met}
      give_reasons: {due: null, status: open}

- name: reasons given by phone are not in writing
  case:
    town: north-salem-ny
    as_of: 2026-03-10
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook, reasons_by: 2026-03-06}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: suspension_reasons_issued, at: 2026-03-03}
      - {event: suspension_reasons_served, at: 2026-03-03, method: phone}
  expect:
    clocks:
      give_reasons: {due: 2026-03-06, status: overdue}
    defects: [service_invalid]

- name: mailing the reasons meets the duty
  case:
    town: north-salem-ny
    as_of: 2026-03-10
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook, reasons_by: 2026-03-06}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: suspension_reasons_issued, at: 2026-03-03}
      - {event: suspension_reasons_served, at: 2026-03-06, method: certified_mail}
  expect:
    clocks:
      give_reasons: {status: met}

- name: a written order with its reasons meets the duty when it is handed over, not when it is read out
  case:
    town: north-salem-ny
    as_of: 2026-03-10
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook, gives_reasons: true, reasons_by: 2026-03-02}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: suspension_served, at: 2026-03-03 10:00, method: hand}
  expect:
    clocks:
      give_reasons: {status: late}
      stop_discharge: {due: "2026-03-02T09:10:00-05:00"}

- name: a proposed termination must be notified in writing
  case:
    town: north-salem-ny
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: in_person}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: [service_invalid, termination_without_notice]

- name: denying access and granting it each need their findings
  case:
    town: north-salem-ny
    as_of: 2026-05-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: access_terminated, at: 2026-03-16}
      - {event: reconsideration_requested, at: 2026-03-17}
      - {event: reconsideration_held, at: 2026-03-20}
      - {event: reconsideration_decided, at: 2026-03-23, outcome: terminate}
      - {event: reinstatement_requested, at: 2026-05-01}
      - {event: access_reinstated, at: 2026-05-04, basis: Dry pipe, ceased: true, prevented: false}
  expect:
    clocks:
      decide_petition: {status: open}
      answer_reinstatement: {status: open}
    defects: [denial_without_finding, reinstated_without_findings]

- name: a termination with no notice before it does not stand
  case:
    town: north-salem-ny
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: [termination_without_notice]

- name: a petition is heard and decided, access is terminated, and reinstatement awaits its answer
  case:
    town: north-salem-ny
    as_of: 2026-05-05
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, petition_by: 2026-03-14}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-17}
      - {event: reconsideration_scheduled, at: 2026-03-18, date: 2026-03-24 10:00, place: Room 2}
      - {event: reconsideration_scheduled, at: 2026-03-20, date: 2026-03-26 10:00, place: Room 2}
      - {event: reconsideration_held, at: 2026-03-26 10:20}
      - {event: reconsideration_decided, at: 2026-03-30, outcome: terminate, finding: not_ceased}
      - {event: access_terminated, at: 2026-03-31}
      - {event: reinstatement_requested, at: 2026-05-04}
  expect:
    clocks:
      petition: {due: 2026-03-14, status: moot}  # staff set the day, so a later petition is not a right used late
      schedule_petition: {status: met}
      hear_petition: [{status: moot}, {status: met}]
      decide_petition: {status: met}
      answer_reinstatement: {status: open}
    defects: []
    warnings: []

- name: steps of a suspension or a termination that is not on record do not stand
  case:
    town: north-salem-ny
    as_of: 2026-03-20
    events:
      - {event: discharge_stopped, at: 2026-03-02}
      - {event: termination_notice_served, at: 2026-03-03, method: hand}
      - {event: reconnected_unapproved, at: 2026-03-04, seen: Plug removed}
      - {event: access_reinstated, at: 2026-03-05, basis: Dye test, ceased: true, prevented: true}
  expect:
    defects: [no_suspension, no_proposal, reconnection_no_offense, no_termination]
