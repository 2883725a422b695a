title: Connecticut MS4 annual report
wording:
  citizen_reports: Citizen reports
topics:
  - title: Measures and their goals
    status: seen
    source: &seen From a secondary source on permit DEEP-WPED-GP-021, whose own text was not available.
    note: The six rows that the table starts with are recalled by a language model. Check them against your permit and your plan.
    measures:
      education: Public education and outreach
      involvement: Public involvement and participation
      discharges: Illicit discharge detection and elimination
      construction: Construction site runoff control
      development: Stormwater management after construction
      housekeeping: Pollution prevention and good housekeeping
  - {title: Citizen reports, status: seen, source: *seen, questions: [citizen_reports], lists: [citizen_reports]}
  - title: Illicit discharges
    status: seen
    source: *seen
    questions: [found, removed, outstanding, found_five_years, discharge_words]
    lists: [found_five_years]
  - title: Sewer overflows
    status: seen
    source: *seen
    questions: [overflows, overflows_five_years]
    lists: [overflows_five_years]
  - {title: Septic systems, status: seen, source: *seen, questions: [septic], lists: [septic]}
  - title: Catchment ranks
    status: seen
    source: *seen
    questions: [ranked, ranked_problem, ranked_high, ranked_low, ranked_excluded]
    lists: [ranked]
  - title: Screening and samples
    status: seen
    source: *seen
    questions: [screened_dry, screened_wet, samples_dry, samples_wet, samples_other]
    lists: [samples_dry, samples_wet, samples_other]
  - {title: Investigations, status: seen, source: *seen, questions: [searches, searches_ended], lists: [searches]}
  - {title: Training, status: seen, source: *seen, questions: [trainings], lists: [trainings]}
  - title: Catch basin cleaning
    status: seen
    source: *seen
    questions: [basins_mapped, basins_inspected, basins_cleaned, basin_yards]
  - title: The rest of the program
    source: Outfall's own addition, taken from no permit.
    questions: [spills, enforcement, messages, meetings, swept, other_work, next_words]
