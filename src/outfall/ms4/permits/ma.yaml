include: common
title: Massachusetts small MS4 general permit (2016)
state: MA
ranks: [problem, high, low, excluded]
factors:
  undeveloped: It drains only roads or land with no buildings and no sewers
limits:
  ammonia: {value: 0.5, expected: ammonia, status: seen, source: &sister "From a secondary source on New Hampshire's sister permit."}
  surfactants: {value: 0.25, expected: surfactants, status: seen, source: *sister}
  e_coli: {value: 235, expected: bacteria, source: &recalled "Recalled by a language model, without the permit's text."}
  enterococcus: {expected: bacteria}
  chlorine: {label: Chlorine, parameter: chlorine, value: 0, expected: chlorine, source: "Recalled by a language model, without the permit's text. 0 means any that is detectable."}
rules:
  sewage_seen: {source: *recalled}
  sewage_tested:
    label: Ammonia and surfactants are both too high, with either chlorine or bacteria
    value: yes
    finds: sewage
    needs: [ammonia, surfactants, [chlorine, e_coli, enterococcus]]
    source: *recalled
times:
  removal: {value: 60, source: *recalled}
screening:
  dry_hours: {value: 24, source: *recalled}
  dry_rain: {value: 0.1, source: *recalled}
  dry_snowmelt: {value: yes, source: *recalled}
  rescreen: {value: 5, source: *recalled}
  confirm: {value: 12, source: *recalled}
  wet: {value: yes}
ranking:
  rank_complaint: {rank: problem, status: seen, source: *sister}
  rank_sewage: {rank: problem}
  rank_excluded:
    label: Nothing upstream could discharge
    value: yes
    rank: excluded
    when: undeveloped
    source: Outfall's own starting point, taken from no permit.
reporting:
  year_starts: {label: The reporting year starts, type: day, value: July 1, status: seen, source: From a secondary source on the permit.}
  report_due: {duty: File the annual report, label: The annual report is due, type: day, value: September 28, source: *recalled}
report_holds:
  - Illicit discharges found and removed, this year and since the permit began
  - Sewer overflows, apart from those
  - Outfalls screened
  - Construction inspections and enforcement actions
  - Plans reviewed and as-builts
  - Catch basins inspected and cleaned
  - Education messages
  - Mapping
  - Phosphorus removed
