# What follows an emergency suspension. A town says which step these follow, and names it as the moment `suspension`.

events:
  discharge_stopped:
    label: Suspended discharge stopped
    action: Record that the discharge stopped
    topic: Suspension
    after: [suspension_served, order_served]
    field_work: true
  suspension_disobeyed:
    label: Suspension disobeyed
    action: Record that the suspension is disobeyed
    topic: Suspension
    help: When the discharge was seen to go on, or to have started again.
    after: discharge_stopped
    field_work: true
    fields:
      seen: {type: text, label: What was seen, required: true, rows: 2}
    suggest:
      all: [{clock: stop_discharge, status: overdue}, {not: {happened: suspension_disobeyed}}]
  town_intervened:
    label: The town took its own steps
    action: Record the town's own steps
    topic: Suspension
    after: suspension_disobeyed
    field_work: true
    fields:
      steps_taken: {type: text, label: What was done, required: true, rows: 3}
      severed: {type: flag, label: "Was the connection cut or plugged?", required: true}
    suggest:
      all: [{clock: stop_discharge, status: overdue}, {happened: suspension_disobeyed}]
  suspension_lifted:
    label: Suspension lifted
    action: Allow the discharge to resume
    topic: Suspension
    after: town_intervened
    fields:
      shown: {type: text, label: What shows that the danger has passed, required: true, rows: 3}
    offer:
      all: [{happened: {event: [discharge_stopped, town_intervened]}}, {not: {happened: suspension_lifted}}]

clocks:
  stop_discharge:
    label: Stop the suspended discharge
    party: respondent
    kind: at_once
    due: this
    met_by: {event: discharge_stopped, early: true, if: {not: {happened: {event: suspension_disobeyed, order: after}}}}
    moot_by:
      - {event: suspension_lifted, shared: true}
      - {event: town_intervened, where: {severed: true}, shared: true}
      - {event: reinspected, where: {corrected: true}, shared: true}

defects:
  no_suspension:
    label: It belongs to no suspension
    on:
      event: [discharge_stopped, suspension_disobeyed, town_intervened, suspension_lifted]
      if: {not: {passed: {moment: suspension}}}
    text: This step follows an emergency suspension, and it is not recorded under one.
    remedy: Record the suspension first.

warnings:
  intervened_unprompted:
    label: The record does not show that the suspension was disobeyed
    on: {event: town_intervened, if: {not: {happened: {event: suspension_disobeyed, order: before}}}}
    text: The power to take its own steps arises when the order is not obeyed. Record what was seen first.
