# Every section and subsection, in a few words of our own. Rules are tied to them by their citations.
sections:
  "1": Purpose
  1(1): {about: To regulate pollutants that reach the drains, nothing: It states a purpose.}
  1(2): {about: To prohibit illicit connections and discharges, nothing: It states a purpose.}
  1(3): {about: To give authority to inspect and monitor, nothing: It states a purpose.}
  "2": Definitions
  "3": What the ordinance applies to, and explicit exemptions
  "4":
    about: Who administers it, and delegation
    kept: The letterhead names the signer and any written delegation, and each letter says in what capacity they sign.
  "5": {about: Severability, nothing: It matters only if a court strikes down a part.}
  "6": {about: The standards are a minimum, nothing: "It disclaims a guarantee, and asks nothing of anyone."}
  "7": Prohibited discharges
  7(1): Illegal discharges
  7(1)(a): Sources that are exempt
  7(1)(b): Discharges approved in writing for health and safety
  7(1)(c): Dye tests, after written notice
  7(1)(d): Discharges under an NPDES permit
  7(2): Illicit connections
  7(2)(a): None may be built, used or kept
  7(2)(b): Old connections are not excused
  7(2)(c): Sewage lines
  "8": Suspending and terminating access to the drains
  "9": Industrial and construction permits, and proof of compliance
  "10": Entry and monitoring
  10(a): {about: Which facilities it covers, nothing: "It covers any facility that drains to the system, so nothing turns on it."}
  10(b): Access to facilities
  10(b)(1): The right to enter and inspect
  10(b)(2): Access to sample and to examine records
  10(b)(3): The town's own monitoring devices
  10(b)(4): Monitoring equipment that the town requires
  10(b)(5): Clearing obstructions to access
  10(b)(6): Delaying or denying access is a violation
  10(b)(7): Seeking a search warrant
  10(b)(8): Keeping the facility's safety rules
  "11": Best management practices, adopted and required
  "12": Keeping up a watercourse
  "13": Reporting spills
  "14": Enforcement
  14(a): The notice of violation, and work done by the town
  14(a)(1): It may order monitoring
  14(a)(2): It may order a discharge or connection eliminated
  14(a)(3): It may order a practice stopped
  14(a)(4): {about: It may order abatement and restoration, by: [clocks.abate]}
  14(a)(5): It may order best management practices
  14(b): Citations
  14(b)(1): Written notice, its service, and 72 hours to correct
  14(b)(2): Reinspection
  14(b)(3): The citation, its fine and its service
  14(c): After a citation
  14(c)(1): Each 24 hours is a new violation
  14(c)(2): Reporting compliance, and confirming it
  14(d): Paying fines
  14(d)(1): {about: "The time to pay, and where the money goes", by: [clocks.pay_fine]}
  "15": Appeals
  15(a): Notice of the right to appeal
  15(b): Appeal to the Selectmen
  15(c): Review by the hearing officer
  15(c)(1): The request, its fee and the refund
  15(c)(2): The hearing and the decision
  15(d): {about: "The stay of payment, and finality", by: [clocks.pay_fine]}
  "16": Injunctions
  "17": Compensatory action
  "18": Violations are a nuisance
  "19": Prosecution, and recovering costs
  "20": {about: Remedies are not exclusive, nothing: Outfall never makes one remedy wait for another unless the ordinance does.}
  "21": {about: Repeal of conflicting ordinances, nothing: "It took effect once, on adoption."}
