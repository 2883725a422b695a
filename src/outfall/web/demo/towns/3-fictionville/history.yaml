scenes:
  - at: -299 10:00
    do: history.paper_cases
    steps:
      - {after: 0, step: violation_found}
      - {after: 1, step: notice_issued}
      - {after: 1, step: notice_served, method: certified_mail}
      - {after: filed, step: notice_filed}
      - {after: took, step: reinspected, corrected: true}
    cases:
      - {found: -900, filed: 9, took: 50, place: 3 Once Upon Road, owner: Ever After, what: A septic overflow pipe runs to the ditch.}
      - {found: -810, filed: 6, took: 36, place: 26 Ballad Brook Lane, owner: Sage Saga, what: Manure is piled beside the stream.}
      - {found: -650, filed: 5, took: 44, place: 41 Once Upon Road, owner: Tam Talltale, what: A barn's wash stall drains to the road.}
      - {found: -560, filed: 1, took: 21, place: 7 Epic Ridge, owner: Marlo Minstrel, what: Pool backwash runs to the lake.}
      - {found: -420, filed: 2, took: 30, place: 12 Ballad Brook Lane, owner: Rory Riddle, what: Gray water is piped to a culvert.}
      - {found: -340, filed: 1, took: 18, place: 15 Epic Ridge, owner: Lee Limerick, what: Leaves were dumped in the channel.}
