# Work that a violator does in place of a penalty. A town says what the activities follow, and gives the clock its section.

events:
  activity_assigned:
    label: Activity assigned
    action: Assign an activity
    topic: In place of a penalty
    fields:
      activity: {type: choice, label: Activity, choices: activities, required: true}
      details: {type: text, label: Where and how much}
      date: {type: date, label: To be done by, required: true, lies: ahead}
  activity_completed:
    label: Activity completed
    action: Record that an activity is done
    topic: In place of a penalty
    after: activity_assigned
    follows: activity_assigned
  alternative_revoked:
    label: Alternative to a penalty revoked
    action: Revoke it
    topic: In place of a penalty
    help: The activities fall away, and the town may seek the penalty after all.
    after: activity_completed
    fields:
      reason: {type: text, label: Why, required: true, rows: 3}
    offer: {clock: complete_activity, status: overdue}

clocks:
  complete_activity:
    label: In place of a penalty
    party: respondent
    starts: activity_assigned
    detail: activity
    due: {field: date}
    met_by: activity_completed
    moot_by: {event: alternative_revoked, shared: true}
    note: The town set this date. The ordinance gives none.
