scenes:
  - {at: -250 10:00, do: activities.opening, permit: -1500, totals: {discharges_found: 9, discharges_removed: 8, outfalls_screened: 40}}
  - {at: -250 10:10, on: -330, do: activities.entry, kind: basins, title: Cleaning contract, done_by: Pretend Vactor Co., measures: {cleaned: 174, tons: 41}}
  - {at: -250 10:20, on: -360, do: activities.entry, kind: education, title: Stand at the town fair, audience: residents, measures: {people: 300}}
  - {at: -170 15:00, do: activities.entry, kind: sweeping, title: Spring sweeping, done_by: Highway crew, measures: {miles: 86.5, tons: 140}}
  - {at: -120 11:00, do: activities.entry, kind: education, title: Flyer on pet waste with dog licenses, audience: residents, measures: {people: 650}}
  - {at: -80 14:00, do: activities.entry, kind: basins, title: Yearly cleaning contract, done_by: Pretend Vactor Co., measures: {cleaned: 186, tons: 44}}
  - {at: -45 09:30, do: activities.entry, kind: septic, title: Effluent is surfacing in the yard, place: 9 Storybook Lane, done_by: Health district}
  - {at: -20 13:00, do: activities.entry, kind: training, title: Spotting illicit discharges, audience: staff, measures: {people: 11, hours: 2}}
  - {at: -1 16:00, do: activities.dates_met}
