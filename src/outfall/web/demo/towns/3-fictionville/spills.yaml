scenes:
  - at: -290 09:00
    do: spills.numbers
    contacts:
      - {name: Highway garage, phone: 914-555-0105, scope: every}
cases:
  spill_diesel:
    at: -12 13:05
    do: spills.report
    source: referral
    place: Folklore Road at the reservoir bridge
    summary: The police found a trail of diesel across the bridge. The truck is gone.
    material: oil
    substance: Diesel fuel
    then:
      - {at: -12 13:06, do: spills.call, agency: dispatch, result: already_knew}
      - {at: -12 13:10, do: spills.call, agency: hotline, reference: "0000001"}
      - {at: -12 13:12, do: spills.call, called: Highway garage}
      - {at: -12 13:50, step: spill_contained, how: Sanded the road and covered both scuppers, done_by: Highway crew}
      - {at: -11 10:00, step: spill_cleaned_up, left: removed, done_by: Highway crew}
      - {at: -11 11:00, step: cost_recorded, item: Two workers and the sweeper for three hours, amount: 540}
      - {at: -6 09:00, close: not_found, note: Nobody saw the truck.}
