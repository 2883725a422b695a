include: common/alternatives

lists:
  activities:
    workshop: Attending a compliance workshop
    stenciling: Stenciling or marking storm drains
    cleanup: Cleaning up a river, stream or creek

events:
  alternative_remedy_granted:
    topic: In place of a penalty
    help: It needs all of the findings below, and no earlier violation on record.
    fields:
      attorney_recommends: {type: flag, label: "Does the Town Attorney recommend it?"}
      operator_concurs: {type: flag, label: "Does the Stormwater Management System Operator agree?"}
      unintentional: {type: flag, label: "Was the violation unintentional?"}
      minimal_damage: {type: flag, label: "Was the damage to the environment minimal?"}
      acted_quickly: {type: flag, label: "Did they act quickly to remedy it?"}
      cooperated: {type: flag, label: "Did they cooperate in investigating and resolving it?"}
  activity_assigned: {after: alternative_remedy_granted, follows: alternative_remedy_granted}
  alternative_revoked: {follows: alternative_remedy_granted}

clocks:
  complete_activity: {cite: 194-17B}

defects:
  alternative_remedy_unsupported:
    label: A condition for an alternative remedy is not met
    cite: 194-17A
    on:
      event: alternative_remedy_granted
      if:
        any:
          - {field: attorney_recommends, is: false}
          - {field: operator_concurs, is: false}
          - {field: unintentional, is: false}
          - {field: minimal_damage, is: false}
          - {field: acted_quickly, is: false}
          - {field: cooperated, is: false}
    text: >-
      It needs the Town Attorney's recommendation and the operator's agreement, and a violation that was unintentional,
      minimal in its harm, quickly remedied and met with cooperation.
    remedy: It stands only when every one of these is so.

warnings:
  alternative_findings_missing:
    label: The findings for an alternative remedy are not all on record
    cite: 194-17A
    on:
      event: alternative_remedy_granted
      if:
        any:
          - {field: attorney_recommends, stated: false}
          - {field: operator_concurs, stated: false}
          - {field: unintentional, stated: false}
          - {field: minimal_damage, stated: false}
          - {field: acted_quickly, stated: false}
          - {field: cooperated, stated: false}
    text: Answer each question, so that the record shows why the respondent was eligible.
  fined_despite_alternative:
    label: An alternative remedy already takes the place of a penalty
    cite: 194-17A
    on:
      event: convicted
      annulled: false
      if: {happened: {event: alternative_remedy_granted, order: before, if: {not: {happened: {event: alternative_revoked, under: this}}}}}
    text: If the respondent did not do what was assigned, record that the alternative remedy was revoked.

tracks:
  alternative:
    label: Alternative remedy
    group: remedies
    cite: 194-17
    text: A first, unintentional and minor violation may be met with a workshop, drain marking or a cleanup in place of a civil penalty.
    stages:
      granted:
        step: alternative_remedy_granted
        opens: true
        cite: 194-17A
        note: Outfall checks for earlier violations. The other conditions are findings that you record.
      assigned: {step: activity_assigned, cite: 194-17B, note: The letter records each activity that it lists.}
      completed: {step: activity_completed}
      revoked: {step: alternative_revoked, optional: true}
    ended: {happened: {event: [activity_completed, alternative_revoked], under: this}}
