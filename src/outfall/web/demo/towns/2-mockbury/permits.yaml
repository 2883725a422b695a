# An application in review, one that was returned, and a permit with monitoring. The limits and results are made up.
people:
  market: {name: Example Holdings LLC, kind: business, mailing_address: "2 Example Way\nMockbury, MA 00002"}
  terrace: {name: Pretend Homes LLC, kind: business, mailing_address: "18 Storybook Lane\nMockbury, MA 00002"}
  scrapyard: {name: Tall Tale Metals Corp., kind: business, mailing_address: "70 Yarn Mill Road\nMockbury, MA 00002"}
cases:
  market_permit:
    at: -16 11:00
    do: permits.file
    place: 12 Sample Street
    summary: A grocery store with its parking lot, a swale and an infiltration basin.
    for: market
    review: Makebelieve Market
    steps:
      - {step: application_received, basis: development}
      - {step: discharge_planned, date: {day: 70}}
      - {step: application_certified, signer: "Morgan Madeup, President", capacity: officer}
      - {step: application_checked, activities: provided, other_information: not_required}
    then:
      - at: -8 10:00
        step: comment_received
        commenter: Nell Nextdoor
        comment: The brook already tops its bank behind our house in a heavy rain.
        response: The peak flows to the brook are checked in the review.
      - {at: -3 15:00, step: application_complete}
  terrace_permit:
    at: -1 11:30
    do: permits.file
    place: 5 Fictional Hill Road
    summary: Twelve apartments on the site of a former garage.
    for: terrace
    review: Storybook Terrace
    steps:
      - {step: application_received, basis: development}
      - {step: discharge_planned, date: {day: 55}}
      - {step: application_checked, activities: lacking, other_information: not_required}
    then:
      - {at: -1 14:00, do: permits.waive, items: [stream_sections, floodplains], why: No stream or floodplain lies on or near the lot.}
      - {at: -1 15:00, letter: application_return, says: {resubmit_by: {day: 15}}}
      - {at: -1 16:00, step: letter_served, under: application_returned, method: first_class_mail}
  scrapyard_permit:
    at: -110 10:00
    do: permits.file
    place: 70 Yarn Mill Road
    summary: Runoff from a scrap metal yard, through one outfall to the drain in Yarn Mill Road.
    for: scrapyard
    steps:
      - {step: significant_user_found, impact: habitat, why: Scrap is stored in the open and the drain leads to a brook.}
      - {step: application_received, basis: significant_user}
      - {step: application_certified, signer: "Fran Fable, Vice President of Operations", capacity: officer}
      - {step: application_complete}
    then:
      - at: -100 10:00
        letter: permit
        says:
          standard_conditions: [prohibitions, notification, records, spill_plan, transfer, other_law]
          equipment: Install an oil and grit separator ahead of Outfall 1, and clean it twice a year.
          monitoring:
            - {pollutant: Total suspended solids, location: Outfall 1, frequency: quarterly, sample_type: grab, unit: mg/L, limit: 100, average: 60, average_over: year, first_due: {day: -20}}
            - {pollutant: pH, location: Outfall 1, frequency: quarterly, sample_type: field, unit: standard units, minimum: 6.5, limit: 8.3, first_due: {day: -20}}
          milestones:
            - {task: Finish installing the separator, due: {day: 25}, kind: finish_construction}
      - {at: -100 14:00, step: letter_served, under: permit_issued, method: hand}
      - {at: -22 10:00, do: permits.report, sampled: -30, results: {Total suspended solids: "140", pH: "7.2"}}
