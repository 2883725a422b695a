scenes:
  - {at: -110 10:00, do: activities.program_step, step: tmdl_approved, subject: Phosphorus in Make-Believe Lake}
  - {at: -70 10:00, do: activities.entry, kind: meeting, title: Lakeshore cleanup, measures: {people: 34}}
  - {at: -40 11:00, do: activities.entry, kind: education, title: Post on lawn fertilizer, audience: residents, measures: {people: 480}}
  - {at: -1 16:00, do: activities.dates_met}
