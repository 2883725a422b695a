- name: 231-10A needs no notice, and the user must stop when served
  case:
    town: chicopee-ma
    as_of: 2026-03-02 12:00
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
  expect:
    clocks:
      stop_discharge: {due: "2026-03-02T11:30:00-05:00", status: overdue}
      request_hearing: {due: 2026-03-11}  # 7 working days from Monday the 2nd
      submit_statement: []
    defects: []

- name: a suspension that states no ground is not judged
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
  expect:
    clocks:
      stop_discharge: []
    defects: []
    warnings: [suspension_ground_unstated]

- name: 231-11A needs notice first
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_persons}
      - {event: suspension_notice_given, at: 2026-03-02 11:05, method: phone}
  expect:
    defects: [suspension_without_notice]

- name: a phone call is notice enough for 231-11A
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_persons}
  expect:
    defects: []

- name: an untimed warning and response stay ahead of the order when notices follow it that day
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: violation_found, at: 2026-03-02 08:00}
      - {event: suspension_notice_given, at: 2026-03-02, method: phone}
      - {event: suspension_response_received, at: 2026-03-02, said: Nothing}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_system}
      - {event: notice_issued, at: 2026-03-02 14:00}
      - {event: termination_proposed, at: 2026-03-02 15:00, reasons: It goes on, ground: permit_breach}
  expect:
    defects: []

- name: a warning serves for one suspension only
  case:
    town: chicopee-ma
    as_of: 2026-06-03
    events:
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_persons}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
      - {event: discharge_stopped, at: 2026-03-02 12:00}
      - {event: suspension_lifted, at: 2026-03-10, shown: Tank removed}
      - {event: order_issued, at: 2026-06-02 11:00, kind: suspension, ground: danger_to_persons}
  expect:
    defects: [suspension_without_notice]

- name: 231-11B needs a chance to respond as well
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_system}
  expect:
    defects: [suspension_without_response]

- name: 231-11B waits for the time that the user was given
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone, respond_by: 2026-03-02 13:00}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_system}
  expect:
    defects: [suspension_without_response]

- name: 231-11B stands once that time has passed in silence
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: suspension_proposed, at: 2026-03-02 08:00, respond_by: 2026-03-02 10:30}
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_system}
  expect:
    defects: []

- name: 231-11B stands as soon as the user has responded
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: suspension_notice_given, at: 2026-03-02 09:00, method: phone, respond_by: 2026-03-02 13:00}
      - {event: suspension_response_received, at: 2026-03-02 10:00, said: It is only soap}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: danger_to_system}
  expect:
    clocks:
      respond_to_warning: {due: "2026-03-02T13:00:00-05:00", status: met}
    defects: []

- name: the statement has no date until a hearing is set
  case:
    town: chicopee-ma
    as_of: 2026-03-03
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm, endangered: true}
  expect:
    clocks:
      submit_statement: {due: null, status: open}

- name: the statement is due the day before the hearing, even a Sunday, and half of one does not count
  case:
    town: chicopee-ma
    as_of: 2026-03-23
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm, endangered: true}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
      - {event: discharge_stopped, at: 2026-03-02 12:00}
      - {event: show_cause_scheduled, at: 2026-03-04, date: 2026-03-23}
      - {event: show_cause_served, at: 2026-03-04, method: hand}
      - {event: statement_received, at: 2026-03-10, causes: true, measures: false}
  expect:
    clocks:
      submit_statement: {due: 2026-03-22, status: overdue}
    defects: [statement_incomplete]

- name: the statement follows a hearing that is put off
  case:
    town: chicopee-ma
    as_of: 2026-03-30
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm, endangered: true}
      - {event: show_cause_scheduled, at: 2026-03-04, date: 2026-03-23}
      - {event: show_cause_served, at: 2026-03-04, method: hand}
      - {event: show_cause_scheduled, at: 2026-03-12, date: 2026-04-02}
      - {event: statement_received, at: 2026-03-27, causes: true, measures: true}
  expect:
    clocks:
      submit_statement: {due: 2026-04-01, status: met}

- name: a discharge cannot resume once termination under 231-12 is proposed
  case:
    town: chicopee-ma
    as_of: 2026-03-12
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
      - {event: discharge_stopped, at: 2026-03-02 12:00}
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: suspension_lifted, at: 2026-03-10, shown: Tank removed}
  expect:
    defects: [resumption_barred]

- name: a discharge can resume once the proposal is dropped
  case:
    town: chicopee-ma
    as_of: 2026-03-12
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
      - {event: discharge_stopped, at: 2026-03-02 12:00}
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: termination_dropped, at: 2026-03-09, why: Entry was allowed}
      - {event: suspension_lifted, at: 2026-03-10, shown: Tank removed}
  expect:
    defects: []
    warnings: []

- name: a proposal under 231-10B is not named by the bar
  case:
    town: chicopee-ma
    as_of: 2026-03-12
    events:
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm}
      - {event: order_served, at: 2026-03-02 11:30, method: hand}
      - {event: discharge_stopped, at: 2026-03-02 12:00}
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: illicit_discharge}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: suspension_lifted, at: 2026-03-10, shown: Tank removed}
  expect:
    defects: []
    warnings: [resumed_while_terminating]

- name: a suspension's steps find it among other orders
  case:
    town: chicopee-ma
    as_of: 2026-03-12
    events:
      - {event: order_issued, at: 2026-02-02, kind: enforcement}
      - {event: order_issued, at: 2026-03-02 11:00, kind: suspension, ground: imminent_harm}
      - {event: order_issued, at: 2026-03-03, kind: administrative}
      - {event: suspension_lifted, at: 2026-03-10, shown: Tank removed}
  expect:
    defects: []

- name: a termination under 231-12 waits for the show-cause hearing
  case:
    town: chicopee-ma
    as_of: 2026-03-26
    events:
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: show_cause_scheduled, at: 2026-03-04, date: 2026-03-23}
      - {event: show_cause_served, at: 2026-03-04, method: hand}
      - {event: order_issued, at: 2026-03-25, kind: termination, ground: access_refused}
  expect:
    defects: [termination_without_show_cause]

- name: a termination under 231-12 stands after the show-cause hearing
  case:
    town: chicopee-ma
    as_of: 2026-03-27
    events:
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: show_cause_scheduled, at: 2026-03-04, date: 2026-03-23}
      - {event: show_cause_served, at: 2026-03-04, method: hand}
      - {event: show_cause_held, at: 2026-03-23}
      - {event: order_issued, at: 2026-03-25, kind: termination, ground: access_refused}
      - {event: order_served, at: 2026-03-25, method: hand}
      - {event: hearing_requested, at: 2026-03-26}
  expect:
    clocks:
      start_hearing: {due: 2026-03-31}
    defects: []

- name: a termination on another ground than was proposed is questioned
  case:
    town: chicopee-ma
    as_of: 2026-03-26
    events:
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: order_issued, at: 2026-03-25, kind: termination, ground: illicit_discharge}
  expect:
    defects: []
    warnings: [termination_ground_changed]

- name: a termination that states no ground keeps its results, and is questioned
  case:
    town: chicopee-ma
    as_of: 2026-03-26
    events:
      - {event: order_issued, at: 2026-03-25, kind: termination}
      - {event: order_served, at: 2026-03-25, method: hand}
  expect:
    clocks:
      request_hearing: {due: 2026-04-03}
    defects: []
    warnings: [termination_unnoticed]

- name: a termination with no notice before it does not stand
  case:
    town: chicopee-ma
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, ground: illicit_discharge}
      - {event: order_issued, at: 2026-03-16, kind: termination, ground: illicit_discharge}
  expect:
    defects: [termination_without_notice]

- name: a petition is heard and decided, access is terminated, and reinstatement awaits its answer
  case:
    town: chicopee-ma
    as_of: 2026-05-05
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, ground: illicit_discharge, petition_by: 2026-03-14}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-17}
      - {event: reconsideration_scheduled, at: 2026-03-18, date: 2026-03-24 10:00, place: Room 2}
      - {event: reconsideration_scheduled, at: 2026-03-20, date: 2026-03-26 10:00, place: Room 2}
      - {event: reconsideration_held, at: 2026-03-26 10:20}
      - {event: reconsideration_decided, at: 2026-03-30, outcome: terminate}
      - {event: order_issued, at: 2026-03-31, kind: termination, ground: illicit_discharge}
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
    town: chicopee-ma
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
    town: chicopee-ma
    as_of: 2026-04-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, ground: illicit_discharge}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: order_issued, at: 2026-03-16, kind: termination, ground: illicit_discharge}
      - {event: reconnected_unapproved, at: 2026-04-06, seen: Plug removed}
  expect:
    defects: []
    warnings: [reconnection_unanswered]

- name: after reinstatement, reconnecting is no offense and a new termination needs a new notice
  case:
    town: chicopee-ma
    as_of: 2026-06-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, ground: illicit_discharge}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: order_issued, at: 2026-03-16, kind: termination, ground: illicit_discharge}
      - {event: access_reinstated, at: 2026-04-01, basis: Dye test}
      - {event: reconnected_unapproved, at: 2026-04-06, seen: Plug removed}
      - {event: order_issued, at: 2026-06-01, kind: termination, ground: illicit_discharge}
  expect:
    defects: [reconnection_no_offense, termination_without_notice]

- name: terminating while a petition is undecided draws a warning
  case:
    town: chicopee-ma
    as_of: 2026-03-20
    events:
      - {event: termination_proposed, at: 2026-03-02, reasons: Wash water, ground: illicit_discharge}
      - {event: termination_notice_served, at: 2026-03-02, method: hand}
      - {event: reconsideration_requested, at: 2026-03-09}
      - {event: order_issued, at: 2026-03-16, kind: termination, ground: illicit_discharge}
  expect:
    defects: []
    warnings: [terminated_too_soon]

- name: terminating after the user has shown cause is questioned
  case:
    town: chicopee-ma
    as_of: 2026-03-26
    events:
      - {event: termination_proposed, at: 2026-03-04, reasons: Refused entry, ground: access_refused}
      - {event: termination_notice_served, at: 2026-03-04, method: hand}
      - {event: show_cause_scheduled, at: 2026-03-04, date: 2026-03-23}
      - {event: show_cause_served, at: 2026-03-04, method: hand}
      - {event: show_cause_held, at: 2026-03-23}
      - {event: show_cause_decided, at: 2026-03-24, outcome: dropped}
      - {event: order_issued, at: 2026-03-25, kind: termination, ground: access_refused}
  expect:
    warnings: [terminated_despite_cause]
