# Reporting a spill. A town that includes this gives each rule its own section.

readings:
  oil:
    label: a spill of oil
    reason: The section names only hazardous materials, but oil fits their definition.
    default: hazardous
    options:
      hazardous: Oil is a hazardous material, so emergency services must be called at once.
      nonhazardous: Oil is not a hazardous material, so the town must be told by the next business day.

events:
  release_known:
    label: Spill became known
    action: Record a spill
    topic: Spill
    help: When the person responsible first knew of the release, or suspected it.
    presumed: false
    field_work: true
    fields:
      material:
        type: choice
        label: Material
        required: true
        choices: {hazardous: Hazardous, oil: Oil, nonhazardous: Not hazardous}
  emergency_notified:
    label: Emergency services notified
    action: Record the emergency call
    topic: Spill
    follows: release_known
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods}
  town_notified:
    label: Town notified of the spill
    action: Record notice of the spill
    topic: Spill
    follows: release_known
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
  confirmation_sent:
    label: Written confirmation sent
    action: Record the written confirmation
    topic: Spill

clocks:
  notify_emergency:
    label: Call emergency services
    party: respondent
    kind: at_once
    starts:
      - {event: release_known, where: {material: hazardous}}
      - {event: release_known, where: {material: oil}, if: {reading: oil, is: hazardous}}
    due: {count: 0 hours}
    met_by: emergency_notified
    note: This is due at once.
  notify_town:
    label: Tell the town of the spill
    party: respondent
    starts:
      - {event: release_known, where: {material: nonhazardous}}
      - {event: release_known, where: {material: oil}, if: {reading: oil, is: nonhazardous}}
    due: {count: 1 business day}
    met_by: town_notified
  confirm_in_writing:
    label: Confirm the spill in writing
    party: respondent
    starts: {event: town_notified, where: {method: [phone, in_person]}}
    due: {count: 3 business days}
    met_by: confirmation_sent
  keep_record:
    label: Keep a written record of the spill on site
    party: respondent
    kind: retention
    starts: {event: release_known, if: {fact: respondent, is: business}}
    due: {count: 3 years}
