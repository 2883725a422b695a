penalties:
  civil:
    label: Civil penalty
    cite: 52.08(A), (D)
    runs: {starts: violation_found}
    look_back: calendar_year
    warned_by: warning_issued
    scales:
      - {label: Knowing, cite: 52.08(C), if: {field: fault, is: knowing}, tiers: [{min: 500, max: 2500}]}
      - {label: Negligent, cite: 52.08(B), if: {field: fault, is: negligent}, tiers: [warning, {min: 100, max: 500}, {min: 250, max: 1000}]}
    min_per_day: 25
    discounts: {label: Half off for correcting in time, cite: 52.08(E), percent: 50, corrected_by: {clock: correct}}
  criminal:
    label: Fine on conviction
    cite: "52.09"
    runs: {starts: violation_found}
    tiers: [{max: 500}]
    excludes: civil

fines:
  imposed_by: penalty_assessed
  further: court_fine_imposed
  ranges:
    penalty_assessed: {penalty: civil, alone: true}
    court_fine_imposed: {penalty: criminal, alone: true}
  late_fees: {cite: 52.08(G), after: {clock: pay_penalty}, percent: 10}

proven:
  - on: {event: [warning_issued, court_fine_imposed], annulled: false}
    committed: {event: violation_found}
  - on: {event: penalty_assessed, annulled: false}
    committed: {event: notice_issued}       # A day of its own, since it is a further offense after a warning.
