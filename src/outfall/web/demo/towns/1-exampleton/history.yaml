scenes:
  - at: -259 10:00
    do: history.paper_cases
    steps:
      - {after: 0, step: violation_found}
      - {after: 1, step: notice_issued}
      - {after: 1, step: notice_served, method: hand}
      - {after: took, step: reinspected, corrected: true}
    cases:
      - {found: -900, took: 16, place: 2 Bygone Road, owner: Olive Olden, what: A washing machine drains to the ditch.}
      - {found: -810, took: 4, place: 17 Yesteryear Lane, owner: Pax Pastime, what: Motor oil was poured into a catch basin.}
      - {found: -650, took: 11, place: 30 Bygone Road, owner: Fern Former, what: A garage floor drain is piped to the street.}
      - {found: -560, took: 4, place: 4 Lorebook Hill, owner: Ari Archive, what: Pool water was pumped to the brook.}
      - {found: -400, took: 4, place: 21 Yesteryear Lane, owner: Remy Relic, what: Kennel wash water runs to the road.}
      - {found: -310, took: 3, place: 11 Lorebook Hill, owner: Vin Vintage, what: Concrete was washed out at the curb.}
