include: [common/entry, common/nuisance]

lists:
  warrant_grounds:
    public_welfare: A need to protect the community's health, safety and welfare

events:
  entry_made:
    fields:
      safety_rules: {type: text, label: "The site's safety rules", help: "Such as signing in, an escort or protective gear. Write “None” if it has none.", rows: 2}
      rules_kept: {type: flag, label: "Were they followed?"}
  abatement_completed:
    suggest: {happened: {event: summary_abatement_ordered, annulled: false, if: {not: {happened: {event: abatement_completed, order: after}}}}}
  clearing_requested:
    label: Clearing of access requested
    action: Ask that access be cleared
    topic: Entry
    help: The request may be spoken or written.
    after: reinspected
    instrument: true
    field_work: true
    fields:
      obstruction: {type: text, label: What is in the way, required: true, rows: 3}
      done_by: {type: date, label: To be cleared by, lies: ahead, help: The ordinance says only that it must be prompt.}
  access_cleared:
    label: Access cleared
    action: Record that access is clear
    topic: Entry
    after: reinspected
    follows: clearing_requested
    field_work: true
  clearing_withdrawn:
    label: Request to clear access withdrawn
    action: Withdraw the request to clear access
    topic: Entry
    after: reinspected
    follows: clearing_requested
    annuls: true

clocks:
  answer_entry_request: {cite: "10(b)(1), (6)"}
  make_visit: {cite: 10(b)(1)}
  await_warrant: {cite: 10(b)(7)}
  use_warrant: {cite: 10(b)(7)}
  abate_nuisance: {cite: "18"}
  clear_access:
    label: Clear the way for inspection
    party: respondent
    cite: 10(b)(5)
    starts: clearing_requested
    due: {field: done_by}
    no_date: It must be done promptly. No date was set.
    met_by: access_cleared

defects:
  entry_unauthorized: {cite: "10(b)(1), (7)"}
  warrant_without_refusal: {cite: 10(b)(7)}

warnings:
  entry_on_other_ground: {cite: 10(b)}
  warrant_on_delay:
    cite: "10(b)(6), (7)"
    text: Unreasonable delay is a violation, but the ordinance ties a warrant to a refusal. Counsel must judge whether this is one.
  safety_rules_not_kept:
    label: The record does not show that the site's safety rules were followed
    cite: 10(b)(8)
    on:
      event: entry_made
      if:
        any:
          - {field: rules_kept, is: false}
          - all: [{field: rules_kept, stated: false}, {field: safety_rules, stated: false}]
    text: Whoever enters for the town must follow the facility's own safety rules. Say what they were, or that it has none.

tracks:
  entry:
    cite: "10"
    stages:
      refused: {cite: 10(b)(6), note: "Unreasonable delay at a permitted facility is a violation, and so is refusal by one with an industrial permit."}
      warrant: {cite: 10(b)(7)}
      made: {cite: 10(b)(8), note: "Ask for the site's safety rules before you go in, and follow them."}
  nuisance: {cite: "18"}
  clearing:
    label: Obstructed access
    group: entry
    cite: 10(b)(5)
    text: Have the operator remove, at their own cost, whatever blocks safe access for inspection or sampling.
    stages:
      requested: {step: clearing_requested, opens: true}
      cleared: {step: access_cleared, note: It may not be put back.}
      withdrawn: {step: clearing_withdrawn, optional: true}
    ended: {happened: {event: access_cleared, under: this}}
