# Two plans under review, and two that were approved. The sites, the firms and the rainfall depths are all made up.
scenes:
  - at: -16 10:00
    do: reviews.submit
    plan: &store
      project:
        name: Makebelieve Market
        address: 12 Sample Street
        applicant: Example Holdings LLC
        engineer: Placeholder Engineering
        revision: 1
        kind: new
        land_use: commercial
        disturbed_sqft: 52000
        impervious_existing_sqft: 0
        impervious_proposed_sqft: 26136
        hazardous_chemicals: no
        impervious_by_soil_sqft: {b: 26136}
      method: tr20
      distribution: type_III
      rainfall: {depths_in: {2: 3.4, 10: 5.5, 25: 7.1, 100: 9.7}}
      existing:
        catchments:
          - {id: E1, name: Back field, area_acres: 1.2, cn: 70, tc_min: 15, to: Brook}
          - {id: E2, name: Frontage, area_acres: 0.3, cn: 70, tc_min: 10, to: Street}
      proposed:
        catchments:
          - {id: S1, name: Roof and lot, area_acres: 0.55, cn: 98, tc_min: 6, to: R1}
          - {id: S2, name: Lawn, area_acres: 0.65, cn: 70, tc_min: 15, to: Brook}
          - id: S3
            name: Driveway
            covers: [{name: Pavement, area_acres: 0.05, cn: 98}, {name: Grass, area_acres: 0.25, cn: 70}]
            tc_min: 6
            to: Street
        reaches:
          - {id: R1, name: Swale, length_ft: 120, slope: 0.015, n: 0.035, bottom_width_ft: 2, side_slope: 3, depth_ft: 1, to: B1}
        ponds:
          - id: B1
            name: Basin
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
          basement_distance_ft: 14
          well_distance_ft: 900
          groundwater_separation_ft: 3.5
      contents:
        locus_map: Sheet C-1
        drainage_area_map: Sheets D-1 and D-2
        utilities: Sheet C-4
        topographic_survey: Sheet C-2
        soils_investigation: Appendix B
        watercourses: Sheet C-2
        floodplains: n/a
        groundwater_levels: Appendix B
        stream_sections: n/a
        easement_locations: Sheet C-3
        proposed_improvements: Sheet C-3
        structural_details: Sheet C-5
        construction_sequence: Sheet C-6
        erosion_control_plan: Sheet C-6
        drawing_notes: Sheet C-1
        project_description: Section 1
        area_summary: Section 2
        receiving_waters: Section 2
        lid_description: Section 3
        drainage_calculations: Appendix C
        water_quality_calculations: Appendix D
        cost_estimate: no
        state_checklist: Appendix A
        system_owners: Appendix E
        maintenance_map: Appendix E
        maintenance_contacts: Appendix E
        financial_responsibility: Appendix E
        maintenance_schedule: Appendix E
        maintenance_instructions: Appendix E
        easement_list: Appendix E
        maintenance_signatures: no
      provisions:
        low_impact_development: A grass swale in place of curbing, and an infiltration basin.
        spill_shutoff: A gate valve ahead of the basin, sheet C-5.
        infiltration_lining: Washed stone and filter fabric below a forebay, sheet C-5.
        infiltration_during_construction: The basin is fenced off until the site is stable, sheet C-6.
        infiltration_overflow: A riprap spillway to the brook, sheet C-5.
        natural_topography: The back of the lot keeps its grades and trees.
        public_safety: Banks at 4 to 1, sheet C-3.
        flowage_easements: n/a
      claimed:
        existing:
          E1: {cn: 70, tc_min: 15, peak_cfs: {2: 0.91}}
          E2: {peak_cfs: {2: 0.38}}
        proposed:
          S1: {peak_cfs: {2: 1.80}, volume_acft: {2: 0.145}}
      judgments:
        rainfall_depths: "These depths are made up for the demo. They are not NOAA's, and must not be used for design."
        spill_shutoff: {status: pass, comment: Add the valve to the maintenance map.}
  - at: -12 15:00
    do: reviews.comment
    project: Makebelieve Market
    letter: {to: "Placeholder Engineering\n1 Example Way", reference: SW-101}
  - at: -3 14:00
    do: reviews.revise
    project: Makebelieve Market
    changes: &mended
      project: {revision: 2}
      proposed:
        catchments:
          - {id: S1, name: "Roof, lot and driveway", area_acres: 0.6, cn: 98, tc_min: 6, to: R1}
          - {id: S2, name: Lawn, area_acres: 0.65, cn: 70, tc_min: 15, to: Brook}
          - {id: S3, name: Frontage, area_acres: 0.25, cn: 70, tc_min: 10, to: Street}
      practices:
        - id: B1
          kind: infiltration_basin
          impervious_sqft: 26136
          storage_cuft: 2750
          infiltration_in_hr: 1.02
          bottom_area_sqft: 2400
          pretreatment: [deep_sump_hooded_catch_basin, sediment_forebay]
          serves_parking: yes
          basement_distance_ft: 32
          well_distance_ft: 900
          groundwater_separation_ft: 3.5
      contents: {cost_estimate: Appendix F, maintenance_signatures: Appendix E}
      claimed:
        existing:
          E2: {peak_cfs: {2: 0.25}}
        proposed:
          S1: {peak_cfs: {2: 1.96}, volume_acft: {2: 0.158}}
  - at: -195 10:00
    do: reviews.submit
    plan: *store
    changes:
      <<: *mended
      project: {name: Wishful Medical Offices, address: 14 Mirage Street, applicant: Wishful Medical Offices LLC}
      judgments: &judged
        rainfall_depths: &agreed {status: pass, comment: "Made up for the demo, and not for use in design."}
        downstream_effects: *agreed
        nitrogen: *agreed
        low_impact_development: *agreed
        order_of_preference: *agreed
        nonerosive_velocity: *agreed
        infiltration_lining: *agreed
        infiltration_during_construction: *agreed
        infiltration_overflow: *agreed
        pond_design: *agreed
        natural_topography: *agreed
        swales_preferred: *agreed
        public_safety: *agreed
        flowage_easements: *agreed
        other_state_standards: *agreed
  - at: -65 10:00
    do: reviews.submit
    plan: *store
    changes:
      <<: *mended
      project: {name: Daydream Storage, address: 4 Reverie Road, applicant: Daydream Storage LLC}
      judgments: *judged
  - at: -1 11:00
    do: reviews.submit
    plan:
      project:
        name: Storybook Terrace
        address: 5 Fictional Hill Road
        applicant: Pretend Homes LLC
        kind: redevelopment
        land_use: multifamily
        dwelling_units: 12
        disturbed_sqft: 30000
        impervious_existing_sqft: 9000
        impervious_proposed_sqft: 16500
