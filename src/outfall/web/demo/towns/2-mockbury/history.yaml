scenes:
  - at: -199 10:00
    do: history.paper_cases
    steps:
      - {after: 0, step: violation_found}
      - {after: 1, step: notice_issued}
      - {after: 1, step: notice_served, method: hand}
      - {after: 6, step: correction_plan_received}
      - {after: took, step: reinspected, corrected: true}
    cases:
      - {found: -530, took: 62, place: 8 Antique Avenue, owner: Hollis Hindsight, what: A sewer lateral is tied into the storm drain.}
      - {found: -480, took: 48, place: 40 Memory Lane, owner: Quinn Quondam, what: A restaurant's mop sink drains to the alley.}
      - {found: -440, took: 55, place: 63 Antique Avenue, owner: Ellis Erstwhile, what: A body shop's floor drain reaches the canal.}
      - {found: -350, took: 30, place: 5 Chronicle Court, owner: Lane Longago, what: Grease leaks from a dumpster.}
      - {found: -300, took: 41, place: 72 Memory Lane, owner: Yael Yore, what: A laundry line is piped to the roof leader.}
      - {found: -250, took: 24, place: 19 Chronicle Court, owner: Oakley Oldtime, what: Trucks are washed over a catch basin.}
