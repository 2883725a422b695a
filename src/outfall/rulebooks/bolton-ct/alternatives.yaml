include: common/alternatives

lists:
  activities:
    stenciling: Stenciling storm drains
    workshop: Attending a compliance workshop
    cleanup: Cleaning up in the watershed
    other: Another related activity

events:
  compensatory_action_imposed:
    label: Compensatory action imposed
    action: Impose a compensatory action
    topic: In place of a penalty
    after: reinspected
    follows: [notice_issued, violation_found]
    fields:
      instead_of: {type: text, label: What it takes the place of, rows: 2}
  activity_assigned: {after: compensatory_action_imposed, follows: compensatory_action_imposed}
  alternative_revoked: {follows: compensatory_action_imposed}

clocks:
  complete_activity: {cite: "17"}

warnings:
  cited_despite_alternative:
    label: A compensatory action already takes the place of a fine
    cite: "17"
    on:
      event: [citation_issued, further_fine_imposed]
      annulled: false
      if: {happened: {event: compensatory_action_imposed, order: before, if: {not: {happened: {event: alternative_revoked, under: this}}}}}
    text: Revoke the compensatory action first, unless this fine is for something that it does not cover.

tracks:
  alternative:
    label: Compensatory action
    group: remedies
    cite: "17"
    text: In place of proceedings and penalties, the town may set the violator a task such as stenciling drains or a cleanup.
    stages:
      imposed:
        step: compensatory_action_imposed
        opens: true
        note: A fine that was already imposed stays owed until it is waived in the ledger.
      assigned: {step: activity_assigned, note: The letter records each activity that it lists.}
      completed: {step: activity_completed, of: assigned}
      revoked: {step: alternative_revoked, optional: true}
    ended: {happened: {event: [activity_completed, alternative_revoked], under: this}}
