title: Massachusetts MS4 annual report
topics:
  - title: Illicit discharges
    status: seen
    source: &seen From a secondary source on the 2016 permit, whose own text was not available.
    questions: [found, removed, outstanding, found_ever, removed_ever, discharge_words]
  - {title: Sewer overflows, status: seen, source: *seen, questions: [overflows, overflow_gallons, overflows_ever]}
  - {title: Outfall screening, status: seen, source: *seen, questions: [screened_dry, screened_wet, screened_ever]}
  - {title: Construction, status: seen, source: *seen, questions: [site_inspections, site_enforcement, construction_words]}
  - {title: Plans and as-builts, status: seen, source: *seen, questions: [plans, as_builts]}
  - {title: Catch basins, status: seen, source: *seen, questions: [basins_inspected, basins_cleaned, basin_yards]}
  - {title: Education, status: seen, source: *seen, questions: [messages, education_words], lists: [messages]}
  - title: Mapping
    status: seen
    source: *seen
    questions: [outfalls_mapped, basins_mapped, structures_mapped, practices_mapped, pipes_mapped, mapping_work, mapping_words]
  - {title: Phosphorus, status: seen, source: *seen, questions: [phosphorus, phosphorus_ever], lists: [phosphorus_ever]}
  - title: The rest of the program
    source: Outfall's own addition, taken from no permit.
    questions: [citizen_reports, spills, enforcement, meetings, trainings, swept, other_work, next_words]
