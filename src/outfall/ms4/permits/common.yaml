# What every permit here builds on. No figure in this file is from a permit.
title: No permit chosen
ranks: [high, low]
factors:
  swimming: It drains to or near a beach or other swimming water
  supply: It drains to or near a water supply or shellfish beds
  impaired: It drains to an impaired water
  industry: Its area has industry, car washes or the like
  sewers: Its area has old, leaking or formerly combined sewers
  septic: Its area has old or failing septic systems
wet_factors: [sewers, impaired]
limits:
  ammonia: {label: Ammonia, parameter: ammonia, compare: at_least, source: &none "No figure is known. Enter your permit's, or the town's own."}
  surfactants: {label: Surfactants, parameter: surfactants, compare: at_least, source: *none}
  e_coli: {label: E. coli, parameter: e_coli, source: *none}
  enterococcus: {label: Enterococcus, parameter: enterococcus, source: *none}
  fecal_coliform: {label: Fecal coliform, parameter: fecal_coliform, source: *none}
  nitrogen: {label: Total nitrogen, parameter: nitrogen, source: *none}
  phosphorus: {label: Total phosphorus, parameter: phosphorus, source: *none}
rules:
  sewage_seen:
    label: Sewage is seen or smelled
    value: yes
    finds: sewage
    answers: {look: sewage, smell: sewage}
    source: &own "Outfall's own starting point, taken from no permit."
  any_one:
    label: Any one result, other than chlorine, is too high
    value: yes
    finds: over
    needs: [[ammonia, surfactants, e_coli, enterococcus, fecal_coliform, nitrogen, phosphorus]]
    source: *own
  other_signs: {label: Any sign of a discharge is seen or smelled, value: yes, finds: signs, source: *own}
times:
  removal: {label: Removal of a discharge, task: Have the discharge removed, source: *none}
screening:
  dry_hours: {label: "Dry weather: the time before the visit", type: whole, unit: hours, most: 72, source: *none}
  dry_rain: {label: "Dry weather: the rain in that time must be under (0 for none at all)", unit: inches, most: 10, source: *none}
  dry_snowmelt: {label: "Dry weather: there must be no snowmelt", type: switch, value: no, source: *own}
  rescreen: {label: Each outfall is screened again every, type: whole, unit: years, most: 50, source: *none}
  confirm: {label: A removal is confirmed by a screening within, type: whole, unit: months, most: 120, source: *none}
  wet: {label: "An outfall to an impaired water, or among old sewers, is screened once in wet weather", type: switch, value: no, source: *own}
  near: {label: A complaint or case is tied to the nearest outfall within, type: whole, value: 300, unit: feet, most: 5280, source: *own}
ranking:
  rank_complaint: {label: A past complaint or case, value: yes, rank: high, when: complaint, source: *own}
  rank_sewage: {label: Likely sewage was found, value: yes, rank: high, when: sewage, source: *own}
  rank_result: {label: "A result over a threshold, or signs of a discharge", value: yes, rank: high, when: [over, signs], source: *own}
  rank_factors:
    label: A sensitive water, or likely sources upstream
    value: yes
    rank: high
    when: [swimming, supply, impaired, industry, sewers, septic]
    source: *own
reporting:
  year_starts: {label: The reporting year starts, type: day, value: January 1, source: *own}
