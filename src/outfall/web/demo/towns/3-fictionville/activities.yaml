scenes:
  - {at: -290 10:10, on: -330, do: activities.entry, kind: basins, title: Fall cleaning, done_by: Highway crew, measures: {inspected: 96, cleaned: 71}}
  - {at: -290 10:20, on: -360, do: activities.entry, kind: education, title: Mailing on septic care, audience: residents, measures: {people: 900}}
  - {at: -110 10:00, do: activities.program_step, step: tmdl_approved, subject: Phosphorus in Make-Believe Lake}
  - {at: -110 10:10, do: activities.program_step, step: listed_water_found, subject: Silt in Storybook Brook}
  - {at: -70 10:00, do: activities.entry, kind: meeting, title: Lakeshore cleanup, measures: {people: 34}}
  - {at: -60 14:00, do: activities.entry, kind: basins, title: Yearly cleaning, done_by: Highway crew, measures: {inspected: 104, cleaned: 88}}
  - {at: -40 11:00, do: activities.entry, kind: education, title: Post on lawn fertilizer, audience: residents, measures: {people: 480}}
  - {at: -1 16:00, do: activities.dates_met}
