# For a town in any other state.
title: Stormwater annual report
topics:
  - {title: Summary, source: &own "Outfall's own outline, taken from no permit.", questions: [summary_words, next_words]}
  - {title: Education and the public, source: *own, questions: [messages, meetings, citizen_reports, education_words]}
  - title: Illicit discharges
    source: *own
    questions: [found, removed, outstanding, found_ever, removed_ever, enforcement, spills, overflows, septic, discharge_words]
  - title: Screening and investigations
    source: *own
    questions: [screened_dry, screened_wet, samples, flagged, searches, searches_ended]
  - title: Construction and development
    source: *own
    questions: [plans, site_inspections, site_enforcement, as_builts, construction_words]
  - title: The town's own operations
    source: *own
    questions: [basins_inspected, basins_cleaned, basin_yards, swept, facilities, facility_visits, trainings, other_work]
  - title: Mapping
    source: *own
    questions: [outfalls_mapped, basins_mapped, structures_mapped, practices_mapped, pipes_mapped, mapping_work, mapping_words]
