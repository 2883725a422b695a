# What the violation could cost, as it stands each day. Staff decide what fine to impose.
penalties:
  fine:
    label: Fine
    cite: 7(b)
    runs:                         # One offense, and one more for each further day until it is corrected.
      starts: citation_served
      from: {count: 1 day, from: {clock: correct}, moves: false}   # The day after the last day to correct.
    every: 1 day
    tiers: [{max: 100}, {max: 250}]
    tier_by: case                 # All the days of a first case are at the first tier.
    look_back: 2 years

fines:
  imposed_by: citation_issued
  ranges:                         # The amount of a citation is checked against this penalty.
    citation_issued: {penalty: fine, alone: true}

# When an offense counts as a prior offense in the same person's later cases.
proven:
  - on:
      event: citation_served
      annulled: false
      if:
        any:
          - {clock: appeal, status: lapsed}
          - {happened: {event: appeal_decided, where: {outcome: affirmed}}}
    committed: {first: [{event: violation_found}, this]}
