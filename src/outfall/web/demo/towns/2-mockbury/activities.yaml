scenes:
  - {at: -190 10:00, do: activities.opening, permit: -1500, totals: {discharges_found: 21, discharges_removed: 19, overflows_found: 4, outfalls_screened: 118}}
  - {at: -150 11:00, do: activities.entry, kind: education, title: Letter on dumpsters and grease, audience: businesses, measures: {people: 240}}
  - {at: -60 14:00, do: activities.entry, kind: basins, title: Cleaning contract for the north side, done_by: Pretend Vactor Co., measures: {inspected: 430, cleaned: 412, cubic_yards: 155}}
  - {at: -35 11:00, do: activities.entry, kind: education, title: Leaf litter insert with the water bill, audience: residents, measures: {people: 5200}}
  - {at: -25 19:00, do: activities.entry, kind: meeting, title: Public review of the stormwater program, place: City Hall, measures: {people: 23}}
  - {at: -12 15:00, do: activities.entry, kind: sweeping, title: Downtown sweeping, measures: {miles: 212, tons: 310}}
  - {at: -1 16:00, do: activities.dates_met}
