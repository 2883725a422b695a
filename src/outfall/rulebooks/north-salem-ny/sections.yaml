# Every section and subsection, in a few words of our own. Rules are tied to them by their citations.
sections:
  194-1: {about: Title, nothing: It names the law.}
  194-2: Purpose
  194-2A: {about: To meet the town's state permit, nothing: It states a purpose.}
  194-2B: {about: To regulate pollutants that reach the storm sewers, nothing: It states a purpose.}
  194-2C: {about: "To prohibit illicit connections, activities and discharges", nothing: It states a purpose.}
  194-2D: {about: To give authority to inspect and monitor, nothing: It states a purpose.}
  194-2E: {about: To make the public aware, nothing: It states a purpose.}
  194-3: Definitions, with the special conditions of the town's permit
  194-4: What the law applies to, and explicit exemptions
  194-5:
    about: Who administers it, and delegation
    kept: The letterhead names the signer and any written delegation, and each letter says in what capacity they sign.
  194-6: Prohibited discharges and connections
  194-6A: Illegal discharges
  194-6A(1): Sources that are exempt, and plans to reduce pollutants
  194-6A(2): Discharges approved in writing to protect life or property
  194-6A(3): Dye tests, after notice
  194-6A(4): Discharges under a SPDES permit
  194-6B: Illicit connections
  194-6B(1): None may be built, used or kept
  194-6B(2): Old connections are not excused
  194-6B(3): Sewage lines
  194-7: Activities that contaminate stormwater
  194-7A: {about: Those that breach the town's permit, by: [violations.contaminating_activity]}
  194-7B: {about: Those that bring on its special conditions, by: [violations.contaminating_activity]}
  194-8: Enforcement
  194-8A: The notice of violation
  194-8A(1): What it may order
  194-8A(2): The deadline for abatement, and the warning of costs
  194-8B: The duty to respond and correct
  194-8C: From notice to remedy
  194-8C(1): Mailing and filing the notice
  194-8C(2): The first written response
  194-8C(3): Detailed plans, and what they must hold
  194-8C(4): Review of the plans
  194-8C(5): Evaluation on site
  194-8C(6): Revision
  194-8C(7): Authorization and timeline
  194-8C(8): The bond
  194-8C(9): Inspection during and after the work
  194-8D: Fines and jail
  194-9: Best management practices
  194-9A: {about: Businesses must guard against accidental discharges, by: [violations.best_practices]}
  194-9B: {about: Further practices may be required, by: [clocks.use_practices, tracks.practices]}
  194-9C: Keeping a SPDES permit counts as compliance
  194-10: Suspending access to the storm sewers
  194-10A: In an emergency
  194-10B: Termination, petition and reinstatement
  194-11: Industrial and construction permits, and proof of compliance
  194-12: Access and monitoring
  194-12A: The right to enter and inspect
  194-12B: Access to sample and to examine records
  194-12C: The town's own monitoring devices
  194-12D: Monitoring equipment that the town requires
  194-12E: Delaying or denying access is a violation
  194-12F: Seeking a search warrant
  194-13: Reporting spills
  194-14: Appeal to the Town Board
  194-15: Abatement by the town
  194-15A: Asking the owner's permission, and the costs
  194-15B: A warrant and a court order
  194-16: Injunctions
  194-17: Alternative remedies
  194-17A: Who is eligible
  194-17A(1): {about: The violation was unintentional, by: [defects.alternative_remedy_unsupported]}
  194-17A(2): There is no earlier violation
  194-17A(3): {about: The damage was minimal, by: [defects.alternative_remedy_unsupported]}
  194-17A(4): {about: They acted quickly, by: [defects.alternative_remedy_unsupported]}
  194-17A(5): {about: They cooperated, by: [defects.alternative_remedy_unsupported]}
  194-17B: What they may be
  194-17B(1): {about: Compliance workshops, by: [clocks.complete_activity]}
  194-17B(2): {about: Stenciling or marking drains, by: [clocks.complete_activity]}
  194-17B(3): {about: Cleaning up a stream, by: [clocks.complete_activity]}
  194-18: Violations are a nuisance
  194-19: {about: Remedies are not exclusive, nothing: Outfall never makes one remedy wait for another unless the ordinance does.}
