sections:
  "52.01": {about: Purpose, nothing: It says why the ordinance was passed.}
  "52.02": Closed days
  "52.03": {about: Who enforces it, kept: The letterhead names the signer.}
  52.04(A): Illegal discharges
  52.04(B): Exempt flows
  52.04(C): Illicit connections
  "52.05": A warning first
  52.06(A): What a notice states
  52.06(B): How it is served
  52.06(C): The time to correct
  "52.07": Appeals
  52.07(A): The time to appeal
  52.07(B): The hearing
  52.07(C): The decision
  52.08(A): When a civil penalty may be assessed
  52.08(B): Negligent violations
  52.08(C): Knowing violations
  52.08(D): The daily minimum
  52.08(E): Half off for correcting in time
  52.08(F): The time to pay
  52.08(G): The late fee
  52.08(H): Refunds
  "52.09": Prosecution
  "52.10": Work by the City, and its costs
