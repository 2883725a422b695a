# The 31 things that a plan must hold, in our own words.
standards:
  locus_map:
    label: Locus map
    cite: 231-4C(1)(a)
    text: A map that shows where the site lies.
    topic: contents
    check: submitted
  drainage_area_map:
    label: Drainage area map
    cite: 231-4C(1)(b)
    text: Watershed boundaries, drainage areas and flow paths, before and after construction.
    topic: contents
    check: submitted
  utilities:
    label: Utilities
    cite: 231-4C(1)(c)
    text: Where existing and proposed utilities run.
    topic: contents
    check: submitted
  topographic_survey:
    label: Topographic survey
    cite: 231-4C(1)(d)
    text: Existing and proposed contours, no more than two feet apart.
    topic: contents
    check: submitted
  soils_investigation:
    label: Soils investigation
    cite: 231-4C(1)(e)
    text: Borings or test pits wherever infiltration is planned, reaching more than four feet below the estimated seasonal groundwater.
    topic: contents
    check: submitted_if_any
  watercourses:
    label: Watercourses and wetlands
    cite: 231-4C(1)(f)
    text: Each watercourse, impoundment and wetland on or beside the site, or that takes its runoff.
    topic: contents
    check: submitted_if_any
  floodplains:
    label: Floodplains
    cite: 231-4C(1)(g)
    text: The limits of any 100-year floodplain.
    topic: contents
    check: submitted_if_any
  groundwater_levels:
    label: Groundwater levels
    cite: 231-4C(1)(h)
    text: Levels in the high season, November to April, wherever water will be retained, detained or infiltrated.
    topic: contents
    check: submitted_if_any
  stream_sections:
    label: Brooks, streams and swales
    cite: 231-4C(1)(i)
    text: Their existing and proposed locations, cross sections and profiles, and how they are stabilized.
    topic: contents
    check: submitted_if_any
  easement_locations:
    label: Easements on the site plan
    cite: 231-4C(1)(j)
    text: Where existing and proposed easements lie.
    topic: contents
    check: submitted_if_any
  proposed_improvements:
    label: Proposed improvements
    cite: 231-4C(1)(k)
    text: Where buildings, other structures, impervious surfaces and drainage will go.
    topic: contents
    check: submitted
  structural_details:
    label: Structural details
    cite: 231-4C(1)(l)
    text: Details of every part of the proposed drainage and stormwater facilities.
    topic: contents
    check: submitted
  construction_sequence:
    label: Schedule and sequence
    cite: 231-4C(1)(m)
    text: The timing and order of the work, from clearing to final planting.
    topic: contents
    check: submitted
  erosion_control_plan:
    label: Erosion and sediment control plan
    cite: 231-4C(1)(n)
    text: The controls and their details, with notes on phasing, upkeep, temporary stabilization, and construction materials and waste.
    topic: contents
    check: submitted
  drawing_notes:
    label: Notes on the drawings
    cite: 231-4C(1)(o)
    text: Materials, specifications and typical details. The drawings also bear the applicant's certificate that the work will follow the plan (§ 231-4C).
    topic: contents
    check: submitted
  project_description:
    label: Description of the project
    cite: 231-4C(2)(a)
    text: Its purpose, methods and assumptions, the uses and conditions before and after, its impacts and their mitigation.
    topic: contents
    check: submitted
  area_summary:
    label: Summary of areas
    cite: 231-4C(2)(b)
    text: The area disturbed, and the impervious area before and after.
    topic: contents
    check: submitted
  receiving_waters:
    label: Receiving waters
    cite: 231-4C(2)(c)
    text: The waters just downstream, any TMDL or impairment of theirs, and the practices aimed at those pollutants.
    topic: contents
    check: submitted
  lid_description:
    label: Description of low-impact design
    cite: 231-4C(2)(d)
    text: The low-impact practices proposed, or those weighed and why they are infeasible.
    topic: contents
    check: submitted
  drainage_calculations:
    label: Drainage calculations
    cite: 231-4C(2)(e)
    text: Hydrology, hydraulics and structures, before and after, for the 2-, 10-, 25- and 100-year storms of 24 hours.
    topic: contents
    check: submitted
  water_quality_calculations:
    label: Water quality calculations
    cite: 231-4C(2)(f)
    text: The percent removal of total suspended solids and total phosphorus.
    topic: contents
    check: submitted
  cost_estimate:
    label: Cost estimate
    cite: 231-4C(2)(g)
    text: What the stormwater works will cost to build.
    topic: contents
    check: submitted
  state_checklist:
    label: State stormwater checklist
    cite: 231-4C(2)(h)
    text: MassDEP's checklist for stormwater reports, completed, stamped and signed by a professional engineer licensed in Massachusetts.
    topic: contents
    check: submitted
  system_owners:
    label: Owners of the system
    cite: 231-4C(3)(a)
    text: The maintenance plan names the owner of every component.
    topic: contents
    check: submitted
  maintenance_map:
    label: Map for maintenance
    cite: 231-4C(3)(b)
    text: The maintenance plan maps every practice, catch basin, manhole, pipe and other device.
    topic: contents
    check: submitted
  maintenance_contacts:
    label: Who maintains the system
    cite: 231-4C(3)(c)
    text: The names and addresses of those who will operate and maintain it.
    topic: contents
    check: submitted
  financial_responsibility:
    label: Who pays for maintenance
    cite: 231-4C(3)(d)
    text: Who will pay for maintenance and emergency repairs.
    topic: contents
    check: submitted
  maintenance_schedule:
    label: Inspection and maintenance schedule
    cite: 231-4C(3)(e)
    text: Routine and other tasks for every facility, with reference to the state's or EPA's criteria where they apply.
    topic: contents
    check: submitted
  maintenance_instructions:
    label: Maintenance instructions
    cite: 231-4C(3)(f)
    text: Enough detail for those responsible to operate and maintain each practice.
    topic: contents
    check: submitted
  easement_list:
    label: List of easements
    cite: 231-4C(3)(g)
    text: Each easement, with its purpose and location.
    topic: contents
    check: submitted_if_any
  maintenance_signatures:
    label: Signatures on the maintenance plan
    cite: 231-4C(3)(h)
    text: Where someone other than the owner will maintain the system, the signatures of the owner and of all who will operate, maintain, fund or repair it.
    topic: contents
    check: submitted_if_any
