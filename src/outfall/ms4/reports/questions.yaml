# Every question that a report may ask. The wording is Outfall's own, and no state's.
found: {ask: Illicit discharges found this year, count: found}
removed: {ask: Illicit discharges removed this year, count: removed}
outstanding: {ask: Illicit discharges not yet removed at the end of the year, count: outstanding}
found_ever: {ask: Illicit discharges found since the permit began, count: found, period: permit, opening: discharges_found}
removed_ever: {ask: Illicit discharges removed since the permit began, count: removed, period: permit, opening: discharges_removed}
found_five_years: {ask: Illicit discharges found in the last five years, count: found, period: five_years}
citizen_reports: {ask: Reports from the public, count: citizen_reports}
spills: {ask: Spills, count: spills}
enforcement:
  ask: Enforcement actions in cases of discharge
  count: enforcement
  of: &actions [deficiencies_noticed, access_suspended, access_terminated, civil_penalty_imposed, consent_order_signed, show_cause_scheduled, referred_to_counsel]
  but: &routine [application_required, application_returned, assurance_required, waiver_denied, permit_proof_demanded, practices_required, equipment_required]
septic: {ask: Failing septic systems, logged: septic}
discharge_words: {ask: What the town did this year to find and remove illicit discharges}

overflows: {ask: Sewer overflows this year, count: overflows}
overflow_gallons: {ask: Estimated volume of this year's overflows, count: overflow_gallons, unit: gallons}
overflows_ever: {ask: Sewer overflows since the permit began, count: overflows, period: permit, opening: overflows_found}
overflows_five_years: {ask: Sewer overflows in the last five years, count: overflows, period: five_years}

screened_dry: {ask: Outfalls screened in dry weather this year, count: screened, of: [dry], logged: screening, adds: screened}
screened_wet: {ask: Outfalls screened in wet weather this year, count: screened, of: [wet]}
screened_ever: {ask: Outfalls screened in dry weather since the permit began, count: screened, of: [dry], logged: screening, adds: screened, period: permit, opening: outfalls_screened}
screenings: {ask: Inspections of outfalls, count: screenings, logged: screening, adds: screened}
flagged: {ask: Results that called for follow-up, count: flagged}
samples: {ask: Samples, count: samples}
samples_dry: {ask: Samples in dry weather, count: samples, of: [dry]}
samples_wet: {ask: Samples in wet weather, count: samples, of: [wet]}
samples_other: {ask: Samples in other or unknown weather, count: samples, of: [other]}
ranked: {ask: Catchments with a rank, count: ranked, period: now}
ranked_problem: {ask: Catchments ranked as a problem, count: ranked, of: [problem], period: now}
ranked_high: {ask: Catchments ranked high priority, count: ranked, of: [high], period: now}
ranked_low: {ask: Catchments ranked low priority, count: ranked, of: [low], period: now}
ranked_excluded: {ask: Catchments ranked as excluded, count: ranked, of: [excluded], period: now}
searches: {ask: Investigations begun, count: searches_begun}
searches_ended: {ask: Investigations concluded, count: searches_ended}

site_inspections: {ask: Construction site inspections, count: steps, of: [site_inspected]}
site_enforcement: {ask: Enforcement actions at permitted sites, count: site_enforcement, of: *actions, but: *routine}
plans: {ask: Site plans reviewed, count: plans, of: [plan_approved]}
as_builts: {ask: As-built plans received, count: files, of: [as_built_received]}
phosphorus: {ask: Phosphorus removed by practices approved this year, count: phosphorus, of: [plan_approved, permit_issued], logged: phosphorus, adds: pounds, unit: pounds a year}
phosphorus_ever: {ask: Phosphorus removed by practices approved since the permit began, count: phosphorus, of: [plan_approved, permit_issued], logged: phosphorus, adds: pounds, period: permit, unit: pounds a year}
construction_words: {ask: What the town did this year about construction and new development}

basins_mapped: {ask: Catch basins on the map, count: mapped, of: [catch_basin], period: now}
basins_inspected: {ask: Catch basins inspected, count: basins, of: [inspected, both], logged: basins, adds: inspected}
basins_cleaned: {ask: Catch basins cleaned, count: basins, of: [cleaned, both], logged: basins, adds: cleaned}
basin_yards: {ask: Material removed from catch basins, count: basin_yards, logged: basins, adds: cubic_yards, unit: cubic yards}
swept: {ask: Streets swept, logged: sweeping, adds: miles, unit: miles}
facilities: {ask: Town facilities in the inventory, count: mapped, of: [facility], period: now}
facility_visits: {ask: Inspections of town facilities, count: visits, of: [facility]}

messages: {ask: Education messages, logged: education}
meetings: {ask: Public meetings and events, logged: meeting}
trainings: {ask: Training sessions, logged: training}
education_words: {ask: What the town did this year to inform and involve the public}

outfalls_mapped: {ask: Outfalls on the map, count: mapped, of: [outfall], period: now}
structures_mapped: {ask: "Manholes, inlets, culverts and other structures on the map", count: mapped, of: [manhole, inlet, culvert, other], period: now}
practices_mapped: {ask: Treatment practices on the map, count: mapped, of: [practice], period: now}
pipes_mapped: {ask: Pipes on the map, count: pipes, period: now}
mapping_work: {ask: Mapping work done this year, logged: mapping}
mapping_words: {ask: "How complete the map is, and what was added this year"}

other_work: {ask: Other work for the permit, logged: other}
summary_words: {ask: The year in brief}
next_words: {ask: What is planned for next year}
