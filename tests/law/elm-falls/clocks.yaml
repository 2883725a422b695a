clocks:
  correct:
    label: Correct the violation
    party: respondent
    cite: "4"
    starts: violation_found
    due: {count: 2 days, at: "4:30 pm"}
    met_by_correction: true
  hear:
    label: Hear the appeal
    party: town
    cite: "5"
    starts: appeal_filed
    due: {meeting: board, from: {count: 10 days}}
    met_by: appeal_heard
  report:
    label: File the yearly report
    party: respondent
    cite: "6"
    starts: pond_accepted
    due: {count: 1 year}
    every: 1 year
    met_by: report_filed
    moot_by: pond_removed
  mow:
    label: Mow the banks
    party: respondent
    cite: "6"
    starts: pond_accepted
    due: {yearly: 11-01}
    every: 1 year
