include: common
title: New York MS4 general permit (GP-0-24-001)
state: NY
# The four ratings are recalled. Which findings suggest each is Outfall's own.
ratings:
  obvious: {label: Obvious, when: sewage}
  suspect: {label: Suspect, when: [over, signs]}
  potential: {label: Potential, when: flow}
  unlikely: {label: Unlikely}
rules:
  rated:
    label: The inspector rates it suspect or obvious
    value: yes
    finds: signs
    answers: {rating: [suspect, obvious]}
    source: &recalled "Recalled by a language model, without the permit's text."
times:
  removal: ~
  track_swimming:
    label: Track-down of sewage to swimming water
    task: &track Start tracking down the source
    value: 2
    unit: hours
    when: [sewage, swimming]
    source: &severity "The time is recalled by a language model, without the permit's text. Which findings it is for is Outfall's own reading."
  track_supply: {label: Track-down of sewage to a water supply or shellfish beds, task: *track, value: 2, unit: hours, when: [sewage, supply], source: *severity}
  track_obvious: {label: Track-down of an obvious discharge, task: *track, value: 24, unit: hours, when: obvious, source: *severity}
  track_other: {label: Track-down of any other, task: *track, value: 5, source: *severity}
  removal_sewage: {label: Removal of sewage, task: &remove Have the discharge removed, value: 24, unit: hours, when: sewage, source: *severity}
  removal_other: {label: Removal of any other discharge, task: *remove, value: 5, source: *severity}
screening:
  dry_hours: {value: 48, source: *recalled}
  dry_rain: {value: 0, source: *recalled}
  rescreen: {value: 5, source: *recalled}
reporting:
  year_starts: {label: The reporting year starts, type: day, value: January 3, status: seen, source: &seen "From a secondary source on the permit."}
  report_due: {duty: File the annual report, label: The annual report is due, type: day, value: April 1, status: seen, source: *seen}
  spring_certification: {duty: Send the first interim certification, label: The first interim certification is due, type: day, value: April 1, status: seen, source: *seen}
  fall_certification: {duty: Send the second interim certification, label: The second interim certification is due, type: day, value: October 1, status: seen, source: *seen}
report_holds: [Monitoring-location inspections and samples, Track-down, Elimination, The inventory of facilities]
