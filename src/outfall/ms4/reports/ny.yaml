title: New York MS4 annual report
wording:
  outfalls_mapped: Monitoring locations on the map
  screenings: Inspections of monitoring locations
  screened_dry: Monitoring locations inspected in dry weather
  searches: Track-downs begun
  searches_ended: Track-downs concluded
  removed: Illicit discharges eliminated this year
  outstanding: Illicit discharges not yet eliminated at the end of the year
topics:
  - title: Monitoring locations
    status: seen
    source: &seen From a secondary source on permit GP-0-24-001, whose own text was not available.
    note: Each outfall is taken to be a monitoring location.
    questions: [outfalls_mapped, screenings, screened_dry, samples]
    lists: [samples]
  - {title: Track-down, status: seen, source: *seen, questions: [flagged, searches, searches_ended], lists: [searches]}
  - title: Elimination
    status: seen
    source: *seen
    questions: [found, removed, outstanding, enforcement, discharge_words]
    lists: [removed]
  - {title: Facilities, status: seen, source: *seen, questions: [facilities, facility_visits], lists: [facilities]}
  - title: The rest of the program
    source: Outfall's own addition, taken from no permit.
    questions: [citizen_reports, spills, overflows, basins_inspected, basins_cleaned, messages, meetings, trainings, swept, other_work, next_words]
