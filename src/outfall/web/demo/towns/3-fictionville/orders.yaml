people:
  kennel: {name: Jabberwock Kennels, kind: business, mailing_address: "23 Storybook Lane\nFictionville, NY 00003"}
properties:
  - {address: 23 Storybook Lane, parcel: 14.2-1-23, land_use: commercial, owner: kennel}
cases:
  kennel:
    at: -40 08:00
    place: 23 Storybook Lane
    source: staff
    summary: Kennel washdown is piped to the road drain that feeds the reservoir.
    assignee: coordinator
    then:
      - {at: -40 08:30, step: violation_found, note: Washdown with animal waste and bleach was flowing to the road drain above the reservoir.}
      - {at: -40 08:40, party: kennel, role: owner}
      - {at: -40 08:45, step: access_suspended, timed: true, danger: Washdown with animal waste and bleach was reaching a drinking water reservoir., reasons_by: {day: -37}}
      - {at: -40 08:50, step: suspension_served, method: in_person}
      - {at: -40 09:10, step: discharge_stopped}
      - {at: -39 09:00, letter: suspension_reasons, says: {method: hand}}
      - {at: -39 09:30, step: notice_issued, timed: true}
      - {at: -39 11:00, step: suspension_reasons_served, method: hand}
      - {at: -39 14:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0071}
      - {at: -39 15:00, step: notice_filed}
      - {at: -36 10:00, step: notice_received}
      - {at: -35 10:00, step: response_received}
      - {at: -34 09:00, letter: termination_proposal, says: {method: hand, violations: [illicit_connection], petition_by: {day: -22}}}
      - {at: -34 11:00, step: termination_notice_served, method: hand}
      - {at: -26 10:00, step: correction_plan_received}
      - {at: -20 09:00, letter: termination_order, says: {method: hand, steps: The Highway Department will cap the pipe at the catch basin.}}
      - {at: -20 11:00, step: letter_served, under: access_terminated, method: hand}
      - {at: -19 10:00, step: reinspected, corrected: true}
      - {at: -2 10:00, step: reinstatement_requested, note: Washdown now goes to a holding tank. They want the pipe back for roof water only.}
