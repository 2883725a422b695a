# The ordinance's table of contents. The check warns of each section that no rule cites.
sections:
  "1": {about: Purpose, nothing: It says why the ordinance was passed.}
  "2": {about: Definitions, nothing: The rules below use these meanings.}
  "3": {about: Who enforces it, kept: The letterhead names the signer.}
  "4": Prohibitions
  4(a): Illegal discharges
  4(b): Exempt flows
  4(c): Illicit connections
  "5": Spills
  "6": Notice of violation
  6(a): What a notice orders, and how it is served
  6(b): Ten days after receipt to correct the violation
  6(c): A date for cleaning up
  "7": Fines
  7(a): A citation, once the time to correct is over
  7(b): Up to $100 a day for a first offense, and $250 for a later one within two years
  7(c): Thirty days to pay
  "8": Appeals
  8(a): Fifteen days after the notice to appeal
  8(b): A hearing within 30 days
  8(c): A decision within 10 days
  "9": Work by the town, and its costs
  "10": {about: Severability, nothing: It matters only if a court strikes down a part.}
