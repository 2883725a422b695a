# The Massachusetts Stormwater Standards on recharge and treatment. A town gives each standard its `cite`.
# The Handbook itself was not at hand, so each figure says how far it was checked.
standards:
  recharge:
    label: Recharge (state Standard 3)
    cite: Massachusetts Stormwater Standard 3
    text: Infiltration stores a depth of runoff from the impervious area, which depends on the soil beneath it.
    state: true
    topic: treatment
    check: recharge
    figures:
      soil_a_in: {value: 0.6, status: unverified, source: &handbook "Massachusetts Stormwater Handbook, 2008"}
      soil_b_in: {value: 0.35, status: unverified, source: *handbook}
      soil_c_in: {value: 0.25, status: unverified, source: *handbook}
      soil_d_in: {value: 0.1, status: unverified, source: *handbook}
      least_share_pct: {value: 65, status: unverified, source: *handbook}
      least_rate_in_hr: &slowest {value: 0.17, status: second-hand, source: *handbook}
    notes:
      - text: Only storage is counted. The state's dynamic methods also count what soaks in during the storm, and are not computed here. Nor is any increase in the volume for area that bypasses infiltration.
      - &redevelopment
        kind: [redevelopment, roadway_maintenance]
        text: The state asks redevelopment to meet this standard only as far as is practicable (Standard 7; unverified). That is the reviewer's to weigh.
  drawdown:
    label: Time to drain (state Standard 3)
    cite: Massachusetts Stormwater Standard 3
    text: An infiltration system empties in time for the next storm.
    state: true
    topic: treatment
    check: drawdown
    applies: {has: infiltration}
    figures:
      most_h: {value: 72, status: second-hand, source: *handbook}
      least_rate_in_hr: *slowest
  water_quality_volume:
    label: Water quality volume (state Standard 4)
    cite: Massachusetts Stormwater Standard 4
    text: The practices hold a set depth of runoff from all the impervious area.
    state: true
    topic: treatment
    check: water_quality_volume
    figures:
      general_in: {value: 0.5, status: second-hand, source: *handbook}
      higher_load_use_in: {value: 1, status: second-hand, source: *handbook}
      rapid_soil_in: {value: 1, status: second-hand, source: *handbook}
      critical_area_in: {value: 1, status: unverified, source: *handbook}
      rapid_over_in_hr: &rapid {value: 2.4, status: second-hand, source: *handbook}
    notes: *redevelopment
  pretreatment:
    label: Pretreatment before infiltration (state Standard 4)
    cite: Massachusetts Stormwater Standard 4
    text: Solids are removed from runoff before it reaches an infiltration system.
    state: true
    topic: treatment
    check: pretreatment
    applies: {has: infiltration}
    figures:
      least_pct: {value: 44, status: second-hand, source: *handbook}
      # Two devices of 25% give 43.75%, which is accepted as 44%.
      rounding_pct: {value: 0.25, status: second-hand}
      rapid_over_in_hr: *rapid
    options:
      elsewhere: The Handbook may ask this much only in rapid soil, of a land use with higher pollutant loads, or near a critical area (unverified). This site is none of those.
    notes: *redevelopment
  state_tss_removal:
    label: TSS by the state's flat credits (state Standard 4)
    cite: Massachusetts Stormwater Standard 4
    text: The practices remove a set share of the total suspended solids, by the state's credit for each.
    state: true
    topic: treatment
    check: state_tss
    figures:
      least_pct: {value: 80, status: second-hand, source: *handbook}
    notes:
      - text: The credits assume that each practice holds its water quality volume. They never count toward the town's own standard for pollutant removal.
      - *redevelopment
