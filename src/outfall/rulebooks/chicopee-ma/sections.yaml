# Every section and subsection, in a few words of our own. Rules are tied to them by their citations.
sections:
  231-1: Purpose and authority
  231-1A: {about: Why the chapter exists, nothing: It states a purpose.}
  231-1B: Its objectives
  231-1B(1): {about: Better water quality, nothing: It states a purpose.}
  231-1B(2): {about: No pollutants in runoff, nothing: It states a purpose.}
  231-1B(3): {about: Less runoff, nothing: It states a purpose.}
  231-1B(4): {about: Less erosion, nothing: It states a purpose.}
  231-1B(5): {about: Recharged groundwater, nothing: It states a purpose.}
  231-1B(6): {about: Attractive and safe facilities, nothing: It states a purpose.}
  231-1B(7): {about: Runoff as it was before development, nothing: It states a purpose.}
  231-1B(8): {about: Less flood damage, nothing: It states a purpose.}
  231-1B(9): {about: No pollutants in the storm drains, nothing: It states a purpose.}
  231-1B(10): {about: No illicit connections or discharges, nothing: It states a purpose.}
  231-1B(11): {about: Removal of illicit connections, nothing: It states a purpose.}
  231-1B(12): {about: Compliance with state and federal law, nothing: It states a purpose.}
  231-1B(13): {about: Authority to inspect and enforce, nothing: It states a purpose.}
  231-1B(14): {about: Safe drinking water, nothing: It states a purpose.}
  231-1C: {about: Its legal authority, nothing: It names the laws under which the chapter was adopted.}
  231-2: Definitions
  231-3: Applicability
  231-3A: {about: The flows that it covers, nothing: "It covers all flows to the storm drains, so nothing turns on it."}
  231-3B: Projects that need a plan and a permit
  231-3B(1):
    about: Three or more dwelling units
    by: [violations.work_without_permit]
  231-3B(2):
    about: 4,000 square feet of new impervious surface
    by: [violations.work_without_permit]
  231-3B(3):
    about: An acre of disturbed land
    by: [violations.work_without_permit]
  231-3B(4):
    about: Any other that the Superintendent names
    by: [violations.work_without_permit, events.application_required]
  231-4: Stormwater management plans
  231-4A: Submitting a plan
  231-4A(1):
    about: A plan, or a request for a waiver
    by: [events.waiver_requested, warnings.permit_before_plan, letters.plan_approval, letters.plan_waiver]
  231-4A(2):
    about: Waiving items of information
    by: [events.item_waived, letters.item_waivers, letters.waiver_refusal]
  231-4A(3): {about: Comments from the public, by: [events.comment_received]}
  231-4B: Inspections
  231-4B(1): {about: The four inspections, by: [violations.plan_not_followed]}
  231-4B(2):
    about: Who inspects, and notice of faults
    by: [violations.plan_not_followed, letters.notice]
    lacks: Judging who is qualified. Outfall keeps the list and the grounds.
  231-4C: What a plan must hold
  231-4C(1):
    about: The site plan
    lacks: Reading each item. The review only lists whether it was submitted.
  231-4C(2):
    about: The report and its calculations
    lacks: Reading each item. The review only lists whether it was submitted.
  231-4C(3):
    about: The plan for operation and maintenance
    lacks: Reading each item. The review only lists whether it was submitted.
  231-4C(4): {about: Other information, by: [events.application_checked]}
  231-5: Performance standards
  231-5A: Minimum requirements
  231-5A(1):
    about: The state's standards and handbook
    lacks: The rest of the state's standards, and checking the Handbook's figures that are marked unverified.
  231-5B: Low-impact development
  231-5B(1):
    about: It must be used unless infeasible
    lacks: Judging what the plan proposes.
  231-5C: Construction sites
  231-5C(1):
    about: Marking what is to be protected
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(2):
    about: Limiting the area disturbed
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(3): {about: Stabilizing soil}
  231-5C(4): {about: Stockpiles, by: [violations.site_controls], kept: Asked on the site's checklist.}
  231-5C(5):
    about: Perimeter controls
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(6):
    about: The site entrance
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(7):
    about: Protecting inlets
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(8): {about: Diverting runoff, by: [violations.site_controls], kept: Asked on the site's checklist.}
  231-5C(9):
    about: Removing sediment
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(10): {about: Dewatering, by: [violations.site_controls], kept: Asked on the site's checklist.}
  231-5C(11):
    about: Protecting outlets
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(12):
    about: Construction waste
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(13):
    about: Keeping permanent practices out of use
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5C(14): {about: Dust, by: [violations.site_controls], kept: Asked on the site's checklist.}
  231-5C(15):
    about: Inspecting and maintaining controls
    by: [violations.site_controls]
    kept: Asked on the site's checklist.
  231-5D: After construction
  231-5D(1):
    about: The order of preference
    lacks: Judging what the plan proposes.
  231-5D(2):
    about: Peak discharge
    lacks: Deciding whether a sensitive receptor calls for more.
  231-5D(3):
    about: Overflow and velocity
    lacks: Saying what velocity each lining withstands, and checking the outfalls of ponds.
  231-5D(4):
    about: Flooding downstream
    lacks: Judging what the flows would do there.
  231-5D(5):
    about: Removing nitrogen
    lacks: Judging whether the removal is the best to be had.
  231-5D(6):
    about: Rainfall depths
    lacks: Downloading NOAA's figures for the site.
  231-5D(7):
    about: Shutting off in a spill
    lacks: Judging what the plan proposes.
  231-5D(8):
    about: Removing pollutants in new development
    lacks: Checking the removal figures that are marked unverified.
  231-5D(9):
    about: Removing pollutants in redevelopment
    by: [standards.pollutant_removal]
    lacks: Checking the removal figures that are marked unverified, and judging road maintenance.
  231-5D(10):
    about: Design criteria
    lacks: Judging all but the setbacks and the separation from groundwater.
  231-6: Long-term operation and maintenance
  231-6A: Maintenance
  231-6A(1): {about: The system must keep working, by: [violations.maintenance]}
  231-6A(2):
    about: A program of inspection and maintenance
    by: [violations.maintenance]
    kept: Each practice's schedule is on its permit's page.
  231-6A(3): Thirty days to repair
  231-6B: Who must maintain it
  231-6B(1): {about: The owner or permittee, by: [violations.maintenance]}
  231-6B(2): {about: A maintenance schedule, by: [violations.maintenance], kept: Each practice's schedule is on its permit's page.}
  231-6B(3):
    about: Yearly certification and other assurances
    by: [violations.maintenance]
  231-6B(4): {about: Five years of records, by: [violations.maintenance]}
  231-6B(5): {about: Copies of the plan for those who do the work, by: [violations.maintenance]}
  231-6B(6): {about: Telling new owners, by: [violations.maintenance]}
  231-6C: As-built plans
  231-6C(1): {about: Due three months after construction, by: [clocks.submit_as_built]}
  231-6D: Recording
  231-6D(1): {about: At the Registry of Deeds, by: [violations.as_built]}
  231-7: Prohibited activities
  231-7A: Illegal discharges
  231-7B: Illicit connections
  231-7C: Obstructing the drains
  231-7D: Exemptions
  231-7D(1): Flushing water lines
  231-7D(2): Drinking water
  231-7D(3): Springs
  231-7D(4): Wetlands and stream banks
  231-7D(5): Diverted streams
  231-7D(6): Rising groundwater
  231-7D(7): Clean groundwater
  231-7D(8): Existing home sump pumps
  231-7D(9): Foundation drains, crawl space pumps and condensate
  231-7D(10): Watering
  231-7D(11): Washing cars at home or for a fundraiser
  231-7D(12): Swimming pools
  231-7D(13): Street sweepers
  231-7D(14): Firefighting
  231-7D(15): Dye tests, after notice
  231-7D(16): Discharges under an NPDES permit
  231-7D(17): Discharges approved in writing for health and safety
  231-8: Reporting spills
  231-9: Discharge permits
  231-9A: Who must apply
  231-9A(1): Significant users, renewals and others
  231-9A(2): {about: A permit excuses no other law, nothing: It adds no duty of its own.}
  231-9A(3): Forty-five days before discharging
  231-9B: The application
  231-9B(1): {about: What it must hold, by: [events.application_checked]}
  231-9B(2):
    about: Returning or denying it
    by: [events.application_denied]
  231-9C: The permit
  231-9C(1): {about: Its conditions, by: [letters.permit, violations.permit_conditions]}
  231-9C(2): {about: "Its term, and what else it may hold"}
  231-9D: Transfer
  231-9D(1): {about: Notice and approval, by: [clocks.notify_transfer]}
  231-9D(2): A transfer without notice voids it
  231-10: Suspending access to the drains
  231-10A: In an emergency
  231-10B: Termination, petition and reinstatement
  231-11: Emergency suspensions
  231-11A: Of a permit, after informal notice
  231-11B: Of a discharge, after a chance to respond
  231-11C: Stopping, severing and resuming
  231-11D: The user's written statement
  231-11E: {about: No hearing is needed first, nothing: Outfall asks for none.}
  231-12: Termination of discharge
  231-12A: The grounds
  231-12A(1): Breach of a permit
  231-12A(2): Inaccurate reports
  231-12A(3): Unreported changes
  231-12A(4): Refusing access
  231-12B: Notice, and a chance to show cause
  231-13: Administration
  231-13A:
    about: Who administers it, and delegation
    kept: The letterhead names the signer and any written delegation, and each letter says in what capacity they sign.
  231-13B: {about: Rules and regulations, kept: "The list of adopted practices and regulations, under Settings."}
  231-13C: The hearing board
  231-13C(1): Who may ask for a hearing
  231-13C(2): The request, and notice of the hearing
  231-13C(3): When it must start and end
  231-13C(4): The right to be heard
  231-13C(5): The written decision
  231-13C(6): {about: Each day of disobeying is an offense, by: [penalties.ticket, penalties.civil]}
  231-13C(7): Quorum and majority
  231-14: Enforcement
  231-14A: Civil relief
  231-14B: Orders
  231-14B(1): What an order may require, its deadline and warning
  231-14B(2): Costs, protest, lien and interest
  231-14B(3):
    about: Remedies are not exclusive
    nothing: Outfall never makes one remedy wait for another unless the ordinance does.
  231-15: The notice of violation
  231-16: Consent orders
  231-17: Show-cause hearings
  231-18: Administrative orders
  231-18A: What one may direct
  231-18A(1): To comply at once
  231-18A(2): To remedy or prevent a violation
  231-18B:
    about: It neither bars nor must precede other action
    nothing: Outfall never makes one remedy wait for another unless the ordinance does.
  231-19: Injunctions
  231-20: Recovering the costs of enforcement
  231-20A: What may be charged
  231-20A(1): Monitoring and inspection
  231-20A(2): Reviewing procedures and construction
  231-20A(3): Sampling and analysis
  231-20A(4): Consultants
  231-20A(5): Legal costs
  231-20A(6): Other costs
  231-20B:
    about: These charges are apart from other fees
    kept: The ledger holds only stormwater charges, each under its own section.
  231-21: Penalties
  231-21A: Civil penalties
  231-21A(1): The limit for each violation and day
  231-21A(2): Fees, expenses and damages
  231-21A(3):
    about: A suit neither bars nor must precede other action
    nothing: Outfall never makes one remedy wait for another unless the ordinance does.
  231-21B: Prosecution
  231-21C: Tickets
  231-22: Performance bonds
  231-22A: Posting and release
  231-23: Financial assurance after noncompliance
  231-24: Violations are a nuisance
  231-25: Entry on private property
  231-26: Further relief is in court
  231-27: {about: Remedies are not exclusive, nothing: Outfall never makes one remedy wait for another unless the ordinance does.}
  231-28: Publishing significant noncompliance
  231-28A: Discharges that interfere or pass through
  231-28B: Discharges that endanger
  231-28C: Milestones over 90 days late
  231-28D: Reports over 30 days late
  231-28E: {about: Inaccurate reports of noncompliance, by: [violations.misreporting]}
  231-28F: Other violations that the Superintendent names
  231-29: Severability, repeal and effect
  231-29A: {about: Severability, nothing: It matters only if a court strikes down a part.}
  231-29B: {about: Repeal of conflicting parts, nothing: "It took effect once, on adoption."}
  231-29C:
    about: When it took effect
    kept: Outfall computes nothing from a step before that day, and keeps one only as history.
