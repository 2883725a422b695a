people:
  hermit: {name: Hollis Hermitage, mailing_address: "1 Hearsay Hollow\nFictionville, NY 00003"}
properties:
  - {address: 1 Hearsay Hollow, parcel: 9.9-1-1, land_use: residential, owner: hermit}
cases:
  hermit:
    at: -40 09:00
    place: 1 Hearsay Hollow
    source: staff
    summary: Rusted drums are leaking into the roadside ditch.
    assignee: coordinator
    then:
      - {at: -40 10:00, step: violation_found, note: Six rusted drums behind the barn were leaking oil into the roadside ditch.}
      - {at: -40 13:00, party: hermit, role: owner}
      - {at: -39 09:00, step: notice_issued, correct_by: {day: -12}}
      - {at: -39 15:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0071}
      - {at: -39 16:00, step: notice_filed}
      - {at: -36 09:00, step: notice_received}
      - {at: -10 10:00, step: reinspected, corrected: false, note: "Seen from the road, the drums have not been moved and the ditch is still oily."}
      - at: -9 09:00
        letter: permission_request
        says: {method: hand, work: Have a licensed hauler remove the drums and the oily soil., estimate: 3800, answer_by: {day: -2}}
      - {at: -9 11:00, step: letter_served, method: hand, under: permission_requested}
      - {at: -3 10:00, step: permission_refused, account: Hollis Hermitage phoned to say that nobody may set foot on the land.}
