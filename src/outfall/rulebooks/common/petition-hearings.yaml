# A petition against termination, on the town's list of hearings. A town says who hears it, and gives the section.
hearings:
  petition:
    label: Petition against termination of access
    track: termination
    opened_by: reconsideration_requested
    phases:
      - {after: reconsideration_requested, state: to_schedule, next: reconsideration_scheduled}
      - {after: reconsideration_scheduled, state: coming, next: reconsideration_held}
      - {after: reconsideration_held, state: to_decide, next: reconsideration_decided}
    ended_by: [reconsideration_decided, termination_dropped]
