# A violation as a public nuisance. The condition belongs to the place, and the notice to one party.

events:
  nuisance_found:
    label: Nuisance determined
    action: Record the determination of a nuisance
    topic: Nuisance
    after: reinspected
    of_place: true
    instrument: true
    fields:
      condition: {type: text, label: The condition and what it violates, help: The notice quotes this., required: true, rows: 4}
  nuisance_notice_issued:
    label: Abatement of the nuisance directed
    action: Direct that the nuisance be abated
    topic: Nuisance
    after: reinspected
    follows: nuisance_found
    fields:
      work: {type: text, label: What must be done, required: true, rows: 4}
      done_by: {type: date, label: To be done by, required: true, lies: ahead}
  nuisance_checked:
    label: Nuisance checked
    action: Record a check of the nuisance
    topic: Nuisance
    help: If the violation itself has ended, record a reinspection too. Only that stops the count of offenses.
    after: reinspected
    of_place: true
    follows: nuisance_found
    field_work: true
    fields:
      abated: {type: flag, label: "Has it been abated?", required: true}
    suggest:
      all:
        - {clock: abate_nuisance, status: overdue}
        - {not: {happened: {event: nuisance_checked, if: {time: this, after: {clock: abate_nuisance}}}}}
  summary_abatement_ordered:
    label: Summary abatement ordered
    action: Order summary abatement
    topic: Nuisance
    after: reinspected
    of_place: true
    follows: nuisance_found
    fields:
      work: {type: text, label: What the town will do, required: true, rows: 3}
      urgency: {type: text, label: Why it cannot wait, required: true, rows: 3}
  nuisance_withdrawn:
    label: Determination of a nuisance withdrawn
    action: Withdraw the determination
    topic: Nuisance
    after: reinspected
    of_place: true
    follows: nuisance_found
    annuls: true

clocks:
  abate_nuisance:
    label: Abate the nuisance
    party: respondent
    starts: nuisance_notice_issued
    due: {field: done_by}
    met_by: {event: nuisance_checked, where: {abated: true}, shared: true}
    moot_by: {event: abatement_completed, shared: true}

tracks:
  nuisance:
    label: Nuisance
    group: entry
    text: A condition that violates the ordinance is a nuisance. Direct that it be abated, or abate it at the violator's expense.
    stages:
      found: {step: nuisance_found, opens: true}
      directed: {step: nuisance_notice_issued}
      checked: {step: nuisance_checked}
      summary:
        step: summary_abatement_ordered
        optional: true
        note: This needs no earlier notice, but the section says nothing of entering private land. Ask counsel first.
      abated: {step: {event: abatement_completed, if: {happened: {event: nuisance_found, order: before}}}, optional: true}
      withdrawn: {step: nuisance_withdrawn, optional: true}
    ended:
      any:
        - {happened: {event: nuisance_checked, where: {abated: true}, under: this}}
        - {happened: {event: abatement_completed, order: after}}
