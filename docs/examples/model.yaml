# A made-up site. Try: outfall route docs/examples/model.yaml
method: tr20
distribution: type_III
storms: {2: 3.2, 10: 5.0}      # return period: inches in 24 hours
design_points: [Brook]         # optional; with it, a mistyped name is always caught
catchments:
  - {id: Roof, area_sqft: 20000, cn: 98, tc_min: 6, to: Basin}
  - id: Lawn
    to: Swale
    covers:
      - {cover: open_space_good, soil: C, area_acres: 1.5}
      - {cn: 98, area_acres: 0.3}
    flow_path:
      - {kind: sheet, surface: dense_grass, length_ft: 50, slope: 0.02}
      - {kind: shallow, surface: unpaved, length_ft: 300, slope: 0.015}
reaches:
  - {id: Swale, to: Basin, length_ft: 200, slope: 0.01, n: 0.03, bottom_width_ft: 2, side_slope: 3, depth_ft: 1.5}
ponds:
  - id: Basin
    to: Brook
    storage:
      - stage_area: [[100, 2500], [104, 5200]]
    outlets:
      - {id: pipe, kind: culvert, invert_ft: 99.5, outlet_invert_ft: 99, diameter_in: 12, length_ft: 40, n: 0.012, ke: 0.5}
      - {kind: orifice, invert_ft: 100.5, diameter_in: 4, feeds: pipe}
      - {kind: grate, invert_ft: 102.5, width_in: 24, height_in: 24, feeds: pipe}
      - {kind: broad_weir, invert_ft: 103.3, length_ft: 10, breadth_ft: 5, emergency: true}
      - {kind: exfiltration, rate_in_hr: 0.27}
