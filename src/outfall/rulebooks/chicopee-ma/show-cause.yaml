# 231-17: a show-cause hearing before the Superintendent.

events:
  show_cause_scheduled:
    fields:
      date:
        timed: true
        label: Date and time of the hearing
        earliest: {count: 15 days, from: {first: [{event: show_cause_served, under: this}, this]}}
      place:
        type: text
        label: Place of the hearing
        help: With a place, the hearing is put on Today, and replaces any show-cause hearing that is still to come.
      proposed: {type: text, label: Action proposed, rows: 2}
  show_cause_held:
    fields:
      appeared: {type: flag, label: "Did the user appear?"}
      attendance: {type: text, label: Who attended, rows: 3}
  show_cause_decided:
    label: Show-cause hearing decided
    action: Record the result of the show-cause hearing
    topic: Orders
    after: show_cause_held
    follows: show_cause_held
    fields:
      outcome:
        type: choice
        label: Result
        required: true
        choices:
          proceed: The proposed action will be taken
          changed: A different action will be taken
          dropped: The proposed action will not be taken
  show_cause_cancelled:
    label: Show-cause hearing called off
    action: Call off the show-cause hearing
    topic: Orders
    after: show_cause_decided
    follows: show_cause_scheduled

clocks:
  serve_show_cause:
    moot_by: &called_off
      - {event: show_cause_scheduled, order: after, shared: true, if: {field: place, stated: true}}
      - {event: show_cause_cancelled}
  show_cause_day:
    label: Show-cause hearing
    party: town
    kind: appointment
    cite: 231-17
    starts: {event: show_cause_scheduled, if: {field: place, stated: true}}
    detail: place
    due: {field: date}
    met_by: show_cause_held
    moot_by: *called_off

tracks:
  show_cause:
    label: Show-cause hearing
    group: hearings
    cite: 231-17
    text: >-
      The Superintendent may order a user to appear and show cause why a proposed enforcement action should not be
      taken. The hearing is neither needed before any other action nor a bar to one.
    stages:
      scheduled:
        step: show_cause_scheduled
        opens: true
        note: "The notice gives the time and place, the proposed action and its reasons, and asks the user to show cause."
      served:
        step: show_cause_served
        note: By hand, or by certified or registered mail, at least 15 days before the hearing. An authorized representative may take it.
      held: {step: show_cause_held}
      decided: {step: show_cause_decided, label: The result, action: Write the result, note: The chapter sets no time for it.}
      cancelled: {step: show_cause_cancelled, optional: true}
    ended:
      any:
        - {happened: {event: [show_cause_decided, show_cause_cancelled], under: this}}
        - happened: &replaced
            event: show_cause_scheduled
            order: after
            if: {all: [{field: place, stated: true}, {not: {happened: show_cause_held}}]}

hearings:
  show_cause:
    label: Show-cause hearing
    before: Superintendent of Public Works
    cite: 231-17
    track: show_cause
    opened_by: show_cause_scheduled
    phases:
      - {after: show_cause_scheduled, state: coming, next: show_cause_held, notice: show_cause_served}
      - {after: show_cause_held, state: to_decide, next: show_cause_decided}
    ended_by: [show_cause_decided, show_cause_cancelled, *replaced]
