# A made-up bakery and its parking lot, with made-up rainfall. Try: outfall review docs/examples/plan.yaml
town: chicopee-ma
project:
  name: Sample Street Bakery
  applicant: Example Holdings LLC
  engineer: Placeholder Engineering
  revision: 1
  kind: new
  land_use: commercial
  disturbed_sqft: 39000
  impervious_existing_sqft: 0
  impervious_proposed_sqft: 26136
  hazardous_chemicals: no

method: tr20
distribution: type_III
rainfall: {depths_in: {2: 3.4, 10: 5.5, 25: 7.1, 100: 9.7}}

existing:
  catchments:
    - {id: E1, area_acres: 1.2, cn: 70, tc_min: 15, to: Brook}
    - {id: E2, area_acres: 0.3, cn: 70, tc_min: 10, to: Street}
proposed:
  catchments:
    - {id: Lot, area_acres: 0.55, cn: 98, tc_min: 6, to: R1}
    - {id: Lawn, area_acres: 0.65, cn: 70, tc_min: 15, to: Brook}
    - id: Drive
      covers: [{area_acres: 0.05, cn: 98}, {area_acres: 0.25, cn: 70}]
      tc_min: 6
      to: Street
  reaches:
    - {id: R1, length_ft: 120, slope: 0.015, n: 0.035, bottom_width_ft: 2, side_slope: 3, depth_ft: 1, to: B1}
  ponds:
    - id: B1
      storage: [{stage_area: [[200, 2400], [204, 5200]]}]
      outlets:
        - {kind: exfiltration, rate_in_hr: 1.02}
        - {kind: orifice, invert_ft: 201, diameter_in: 5}
        - {kind: broad_weir, invert_ft: 203, length_ft: 10, c: 2.6, emergency: yes}
      to: Brook
permissible_velocity_fps: {R1: 4}

practices:
  - id: B1
    kind: infiltration_basin
    impervious_sqft: 23958
    storage_cuft: 2750
    infiltration_in_hr: 1.02
    bottom_area_sqft: 2400
    pretreatment: [deep_sump_hooded_catch_basin, sediment_forebay]
    serves_parking: yes
    basement_distance_ft: 45
    well_distance_ft: 900
    groundwater_separation_ft: 3.5

contents:
  locus_map: Sheet C-1
  drainage_area_map: Sheets D-1 and D-2
  floodplains: n/a
  cost_estimate: no
provisions:
  low_impact_development: A grass swale in place of curbing, and an infiltration basin.
  spill_shutoff: A gate valve ahead of the basin, sheet C-5.

claimed:
  existing:
    E1: {cn: 74, tc_min: 15}
  proposed:
    Lot: {peak_cfs: {2: 1.80}, volume_acft: {2: 0.145}}

judgments:
  spill_shutoff: {status: pass, comment: Add the valve to the maintenance map.}
