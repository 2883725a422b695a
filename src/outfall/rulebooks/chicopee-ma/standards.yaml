# What a stormwater management plan must meet, in our own words.
include: [common/standards-ma, common/standards-ma-treatment]

review:
  permit:
    cite: 231-3B
    thresholds:
      - {cite: 231-3B(1), measure: dwelling_units, at_least: 3, land_use: multifamily}
      - {cite: 231-3B(2), measure: net_impervious_sqft, at_least: 4000, common_plan: true}
      - {cite: 231-3B(3), measure: disturbed_sqft, at_least: 43560, common_plan: true}
    discretion: The Superintendent may still require a permit of anyone (§ 231-3B(4)).
  rainfall:
    label: NOAA Plus
    cite: 231-5D(6)
    bound: upper
    factor: 0.9
    storms: [2, 10, 25, 100]
    # The chapter names none. Type III is the custom, and NRCS now assigns Hampden County the other two.
    distributions: [type_III, n10_C, n10_D]
    # Not law: the city's place on a map, with room to spare, to catch a download for somewhere else.
    near: {latitude: 42.15, longitude: -72.61, within_miles: 10}
  waiver_cite: 231-4A(2)

standards:
  rainfall_depths:
    label: Rainfall depths
    cite: 231-5D(6)
    text: Depths at 90% of the upper confidence bound of NOAA Atlas 14 for the site, for the 2-, 10-, 25- and 100-year storms of 24 hours.
    topic: rates
    check: rainfall
  peak_rate_2yr:
    label: Peak rate, 2-year storm
    cite: 231-5D(2)
    text: In the 2-year storm of 24 hours, the proposed peak is at or below the existing one at every design point.
    topic: rates
    check: peak_rate
    figures: {storm_years: 2}
    notes: {text: "The Superintendent may ask for more where a stream, a storm sewer or a combined sewer could be affected."}
  drainage_areas:
    label: Same land before and after
    cite: 231-5D(2)
    text: The peaks that are compared come from the same land.
    topic: rates
    check: drainage_areas
  downstream_effects:
    label: Flooding and erosion downstream
    cite: 231-5D(4)
    text: Release rates add no flooding, channel erosion, combined overflow or sewer backup downstream.
    topic: rates
    check: downstream

  basement_setback:
    label: Setback from basements
    cite: 231-5D(10)(a)[2]
    text: Infiltration systems keep their distance from basement walls.
    topic: siting
    check: basement_setback
    applies: {has: infiltration}
    figures: {least_ft: 20}
    exempt: &roadwork {kind: roadway_maintenance, reading: road_maintenance, option: as_written}
  well_setback:
    label: Setback from water supply wells
    cite: 231-5D(10)(a)[3]
    text: Infiltration systems that serve commercial or industrial parking keep their distance from water supply wells.
    topic: siting
    check: well_setback
    applies: {has: infiltration, land_use: [commercial, industrial]}
    figures: {least_ft: 400}
    exempt: *roadwork
  groundwater_separation:
    label: Separation from groundwater
    cite: 231-5D(10)(a)[5]
    text: The bottom of an infiltration system stands clear of the highest groundwater.
    topic: siting
    check: groundwater_separation
    applies: {has: infiltration}
    options: {basins: [infiltration_basin, surface_infiltration_basin]}
    figures:
      basin_ft: 3
      other_ft: {value: 2, status: second-hand, source: "Massachusetts Stormwater Handbook (2008), through § 231-5A(1)"}
    exempt: *roadwork

  low_impact_development:
    label: Low-impact development
    cite: 231-5B(1)
    text: Low-impact design is weighed and used. Where it is infeasible, the plan shows what was weighed and why it will not do.
    topic: design
    check: statement
  order_of_preference:
    label: Order of preference among measures
    cite: 231-5D(1)
    text: Measures are chosen in this order. First infiltration and vegetated flow on the site, then holding water on roofs or parking lots, reuse, dry detention, and last a permanent pool.
    topic: design
    check: facilities
  emergency_overflow:
    label: Emergency overflow
    cite: 231-5D(3)
    text: Every facility has an emergency overflow.
    topic: design
    check: overflow
    applies: {has: facilities}
  nonerosive_velocity:
    label: Velocity in channels and at outfalls
    cite: 231-5D(3)
    text: Flow does not erode, along a facility or at any outfall.
    topic: design
    check: velocity
  conveyance_capacity:
    label: Capacity of pipes and swales
    cite: 231-5D(3)
    text: Pipes and swales carry the design storms, or what they cannot carry has a safe way to overflow.
    topic: design
    check: capacity
    notes: {text: "The chapter asks for hydraulic calculations in all four storms (§ 231-4C(2)(e)), but names none that a pipe or swale must carry."}
  pollutant_removal:
    label: Pollutant removal
    cite: 231-5D(8)
    text: Suspended solids and phosphorus are removed from the runoff of all impervious area, or enough of it is retained.
    topic: treatment
    check: pollutant_removal
    figures:
      new_tss_pct: 90
      new_tp_pct: 60
      new_retained_in: 1.0
      redevelopment_tss_pct: &tss_pct 80
      redevelopment_tp_pct: &tp_pct 50
      redevelopment_retained_in: &retained_in 0.8
      # Road maintenance is redevelopment, for a town that does not read it as exempt.
      roadway_maintenance_tss_pct: *tss_pct
      roadway_maintenance_tp_pct: *tp_pct
      roadway_maintenance_retained_in: *retained_in
    options:
      redevelopment_cite: 231-5D(9)
      roadway_maintenance_cite: 231-5D(9)
    exempt:
      kind: roadway_maintenance
      reading: road_maintenance
      option: pollutant_removal
      cite: 231-5D(9)
      text: Work that only maintains or improves a road has no figure to meet, but must improve conditions unless that is infeasible (§ 231-5D(9)(b)).
  nitrogen:
    label: Removal of nitrogen
    cite: 231-5D(5)
    text: Practices are chosen and designed to remove as much nitrogen as they can. The chapter sets no figure.
    topic: treatment
    check: nitrogen
  spill_shutoff:
    label: Shutting off in a spill
    cite: 231-5D(7)
    text: Practices on commercial or industrial land can be shut off, to hold a spill out of the drains.
    topic: design
    check: statement
    applies: {land_use: [commercial, industrial]}
  roadway_improvement:
    label: Improvement by road maintenance
    cite: 231-5D(9)(b)
    text: Work that only maintains or improves a road makes conditions better, unless that is infeasible.
    topic: treatment
    check: judgment
    applies: {kind: roadway_maintenance}
  infiltration_lining:
    label: Stone, fabric and sediment removal
    cite: 231-5D(10)(a)[1]
    text: Infiltration systems have clean stone or filter fabric against the soil, and a means of removing sediment.
    topic: design
    check: statement
    applies: {has: infiltration}
    exempt: *roadwork
  infiltration_during_construction:
    label: Infiltration systems during construction
    cite: 231-5D(10)(a)[4]
    text: An infiltration system is not used as a sediment basin during construction, unless the plan shows how its surface will be restored.
    topic: design
    check: statement
    applies: {has: infiltration}
    exempt: *roadwork
  infiltration_overflow:
    label: Overflow from infiltration systems
    cite: 231-5D(10)(a)[6]
    text: A storm too large for an infiltration system has a safe way past it.
    topic: design
    check: statement
    applies: {has: infiltration}
    exempt: *roadwork
  pond_design:
    label: Ponds designed by TR-55
    cite: 231-5D(10)(b)
    text: Retention and detention ponds follow TR-55 (June 1986), unless the Superintendent approves otherwise.
    topic: design
    check: ponds
    applies: {has: ponds}
  natural_topography:
    label: Natural topography and cover
    cite: 231-5D(10)(c)
    text: The plan considers using the swales, depressions and cover that the site already has.
    topic: design
    check: statement
  swales_preferred:
    label: Swales in place of curbs and gutters
    cite: 231-5D(10)(d)
    text: The Superintendent prefers swales to curbs and gutters, case by case.
    topic: design
    check: judgment
  public_safety:
    label: Public safety and basin banks
    cite: 231-5D(10)(e)
    text: The design considers public safety. Basins have safely graded, stable and planted banks, and a fence where needed. A permanent pool has a winding shore.
    topic: design
    check: statement
    applies: {has: facilities}
  flowage_easements:
    label: Easements for runoff that leaves the site
    cite: 231-5D(10)(f)
    text: The applicant obtains any easement needed to send runoff onto other land. Approval of the plan gives no such right.
    topic: design
    check: statement
  hazardous_chemicals:
    label: Hazardous chemicals
    cite: 231-5D(10)(g)
    text: Where hazardous chemicals are stored or used, they are handled so that none reaches the runoff.
    topic: design
    check: statement
    applies: {has: hazardous_chemicals}

  # The state's standards apply through this section.
  peak_rate_10yr: {cite: 231-5A(1)}
  flooding_100yr: {cite: 231-5A(1)}
  recharge: {cite: 231-5A(1)}
  drawdown: {cite: 231-5A(1)}
  water_quality_volume: {cite: 231-5A(1)}
  pretreatment: {cite: 231-5A(1)}
  state_tss_removal: {cite: 231-5A(1)}
  other_state_standards: {cite: 231-5A(1)}
