# Its ranks, dry weather and test for sewage are recalled to be those of Massachusetts.
include: ma
title: Connecticut small MS4 general permit (DEEP-WPED-GP-021)
state: CT
limits:
  ammonia: {status: unverified, source: &recalled "Recalled by a language model, without the permit's text."}
  surfactants: {status: unverified, source: *recalled}
  e_coli: {label: "E. coli, in the test for sewage"}
  e_coli_swimming: {label: "E. coli, to swimming water", parameter: e_coli, value: 235, factor: swimming, expected: bacteria, source: *recalled}
  e_coli_other: {label: "E. coli, to other water", parameter: e_coli, value: 410, without: swimming, expected: bacteria, source: *recalled}
  nitrogen: {value: 2.5, source: *recalled}
  phosphorus: {value: 0.3, source: *recalled}
rules:
  any_one:
    label: Ammonia, surfactants or another kind of bacteria is too high by itself
    needs: [[ammonia, surfactants, enterococcus, fecal_coliform]]
  pollutants:
    label: E. coli, nitrogen or phosphorus is over its threshold
    value: yes
    finds: over
    needs: [[e_coli_swimming, e_coli_other, nitrogen, phosphorus]]
    source: *recalled
screening:
  rescreen: {value: ~, source: &none "No figure is known. Enter your permit's, or the town's own."}
  confirm: {value: ~, source: *none}
ranking:
  rank_complaint: {status: unverified, source: *recalled}
reporting:
  year_starts: {value: January 1}
  report_due: {duty: File the annual report, label: The annual report is filed by, value: April 1, status: seen, source: &seen "From a secondary source on the permit."}
  notice_due: {duty: Give public notice of the annual report, label: Public notice of the report is given by, type: day, value: January 31, status: seen, source: *seen}
  posting_due: {duty: Post the annual report, label: The report is posted by, type: day, value: February 15, status: seen, source: *seen}
report_holds:
  - Lists of citizen reports, of discharges and of overflows (five years)
  - Failing septic systems
  - Catchment ranks
  - Dry- and wet-weather samples
  - Investigations
  - Training
  - Catch basin cleaning
  - Each measure, with its goal, its status and who is responsible
