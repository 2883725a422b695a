- name: a suspension needs no notice, and the discharge must stop when they are told
  case:
    town: bolton-ct
    as_of: 2026-03-02 12:00
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
  expect:
    clocks:
      stop_discharge: {due: "2026-03-02T09:10:00-05:00", status: overdue}
    defects: []
    next: [discharge_stopped]

- name: a discharge that stops and starts again has not stopped
  case:
    town: bolton-ct
    as_of: 2026-03-04
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: discharge_stopped, at: 2026-03-02 09:40}
      - {event: suspension_disobeyed, at: 2026-03-03 08:00, seen: Running again}
  expect:
    clocks:
      stop_discharge: {status: overdue}
    next: [discharge_stopped, town_intervened]

- name: the town plugs the pipe when the order is disobeyed
  case:
    town: bolton-ct
    as_of: 2026-03-04
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: suspension_disobeyed, at: 2026-03-02 11:00, seen: Still running}
      - {event: town_intervened, at: 2026-03-02 12:00, steps_taken: Plugged it, severed: true}
  expect:
    clocks:
      stop_discharge: {status: moot}
    warnings: []

- name: the town's own steps need a disobeyed order
  case:
    town: bolton-ct
    as_of: 2026-03-04
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02 09:10, method: phone}
      - {event: town_intervened, at: 2026-03-02 09:15, steps_taken: Set a boom, severed: false}
  expect:
    warnings: [intervened_unprompted]

- name: mailing a suspension tells nobody at once
  case:
    town: bolton-ct
    as_of: 2026-03-03
    events:
      - {event: access_suspended, at: 2026-03-02 09:00, danger: Solvent in the brook}
      - {event: suspension_served, at: 2026-03-02, method: certified_mail}
  expect:
    clocks:
      stop_discharge: []

- name: a termination with no notice before it does not stand
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: [termination_without_notice]

- name: a petition is heard and decided, access is terminated, and reinstatement awaits its answer
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, petition_by: 2026-03-14}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-17}
      - {event: reconsideration_scheduled, at: 2026-03-18, date: 2026-03-24 10:00, place: Room 2}
      - {event: reconsideration_scheduled, at: 2026-03-20, date: 2026-03-26 10:00, place: Room 2}
      - {event: reconsideration_held, at: 2026-03-26 10:20}
      - {event: reconsideration_decided, at: 2026-03-30, outcome: terminate}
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
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: discharge_stopped, at: 2026-03-02}
      - {event: termination_notice_served, at: 2026-03-03, method: hand}
      - {event: reconnected_unapproved, at: 2026-03-04, seen: Plug removed}
      - {event: access_reinstated, at: 2026-03-05, basis: Dye test}
  expect:
    defects: [no_suspension, no_proposal, reconnection_no_offense, no_termination]

- name: reconnecting is an offense while the termination is in force
  case:
    town: bolton-ct
    as_of: 2026-04-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: access_terminated, at: 2026-03-16}
      - {event: reconnected_unapproved, at: 2026-04-06, seen: Plug removed}
  expect:
    defects: []
    warnings: [reconnection_unanswered]

- name: after reinstatement, reconnecting is no offense and a new termination needs a new notice
  case:
    town: bolton-ct
    as_of: 2026-06-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: access_terminated, at: 2026-03-16}
      - {event: access_reinstated, at: 2026-04-01, basis: Dye test}
      - {event: reconnected_unapproved, at: 2026-04-06, seen: Plug removed}
      - {event: access_terminated, at: 2026-06-01}
  expect:
    defects: [reconnection_no_offense, termination_without_notice]

- name: terminating while a petition is undecided draws a warning
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-09}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: []
    warnings: [terminated_too_soon]

- name: terminating on the last day that the notice allowed draws a warning
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, petition_by: 2026-03-16}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: []
    warnings: [terminated_too_soon]

- name: once that day has passed with no petition, termination is next
  case:
    town: bolton-ct
    as_of: 2026-03-17
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, petition_by: 2026-03-16}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
  expect:
    clocks:
      petition: {status: lapsed}
    next: [access_terminated]

- name: a mailed proposal awaits its return receipt
  case:
    town: bolton-ct
    as_of: 2026-03-05
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: certified_mail}
  expect:
    warnings: [termination_notice_in_the_mail]

- name: a proposal that came back is no notice
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: certified_mail}
      - {event: termination_notice_returned, at: 2026-03-10, reason: unclaimed}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: [termination_without_notice]
    warnings: [termination_notice_came_back]
    next: [termination_notice_served]

- name: a petition that is granted ends the proposal
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-04}
      - {event: reconsideration_decided, at: 2026-03-09, outcome: keep}
      - {event: access_terminated, at: 2026-03-16}
  expect:
    defects: [termination_without_notice]

- name: denying a petition unheard draws a warning
  case:
    town: bolton-ct
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-04}
      - {event: reconsideration_decided, at: 2026-03-09, outcome: terminate}
  expect:
    warnings: [decided_unheard]
    next: [access_terminated]
