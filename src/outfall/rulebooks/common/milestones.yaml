# Dated milestones of an order or an agreement. Each is a clock of its own.
# A milestone belongs to the step that it answers, as a letter's rows do. A town that includes this gives the clock its
# section, and may list under `milestone_set.follows` the steps that carry milestones.

lists:
  milestone_kinds:
    start_construction: Start of construction
    finish_construction: End of construction
    final_compliance: Final compliance
    report: Report
    other: Other step

events:
  milestone_set:
    label: Milestone set
    action: Add a milestone
    topic: Milestones
    help: The day it was set, usually the date on the order.
    after: reinspected
    presumed: false
    fields:
      task: {type: text, label: What must be done, required: true}
      due: {type: date, label: Due by, required: true, lies: ahead}
      kind: {type: choice, label: Kind, required: true, choices: milestone_kinds}
  milestone_extended:
    label: Milestone extended
    action: Extend a milestone
    topic: Milestones
    after: milestone_set
    follows: milestone_set
    fields:
      until: {type: date, label: New date, required: true, lies: ahead}
      why: {type: text, label: Why it is extended, required: true, rows: 2}
  milestone_met:
    label: Milestone met
    action: Record that a milestone was met
    topic: Milestones
    help: The day the work was done or the report came in. Lateness is counted to this day.
    after: milestone_extended
    follows: milestone_set
    field_work: true
  milestone_released:
    label: Milestone released
    action: Release a milestone
    topic: Milestones
    help: From this day it is no longer required.
    after: milestone_met
    follows: milestone_set
    fields:
      why: {type: text, label: Why it is no longer required, required: true, rows: 2}

clocks:
  milestone:
    label: Milestone
    party: respondent
    cite: the order
    starts: milestone_set
    detail: task
    due:
      first:
        - field: until
          # An extension that comes after the work was done does not make it timely.
          of: {event: milestone_extended, under: this, pick: last, if: {not: {happened: {event: milestone_met, order: before}}}}
        - {field: due}
    met_by: {event: milestone_met, under: this}
    moot_by: {event: milestone_released, under: this}

warnings:
  milestone_not_waiting:
    label: No milestone is waiting for this
    on:
      event: [milestone_met, milestone_extended, milestone_released]
      if:
        any:
          - {not: {happened: {event: milestone_set, order: before, also: defective}}}
          - {happened: {event: [milestone_met, milestone_released], order: before}}
    text: The milestone was already met or released, or none is on record, so this changes no deadline.
  milestone_shortened:
    label: The new date is not later than the first
    on: {event: milestone_extended, if: {not: {time: {field: until}, after: {field: due, of: milestone_set}}}}
    text: It gives no more time than the milestone first had. Check the date.
