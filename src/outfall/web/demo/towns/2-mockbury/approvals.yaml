people:
  tunnelers: {name: Hollow Earth Utility Contractors, kind: business, mailing_address: "8 Conjecture Avenue\nMockbury, MA 00002"}
  ice_works: {name: Neverwas Ice Works Inc., kind: business, mailing_address: "70 Phantom Pond Road\nMockbury, MA 00002"}
properties:
  - {address: 70 Phantom Pond Road, parcel: 0615-00070, land_use: industrial, owner: ice_works}
cases:
  plugged_drain:
    at: -9 11:00
    do: approvals.file
    kind: obstruction
    step: approval_requested
    approval: obstruction
    place: Conjecture Avenue at the brook
    for: tunnelers
    subject: Plugging the 18-inch drain for a gas main crossing, with a bypass pump.
    then:
      - at: -7 14:00
        letter: obstruction_approval
        says:
          subject: Plugging the 18-inch drain for a gas main crossing, with a bypass pump.
          until: {day: 5}
          conditions: Pull the plug whenever rain is forecast.
      - {at: -7 15:00, step: letter_served, method: email, under: obstruction_approved}
  cooling_water:
    at: -80 09:00
    do: approvals.file
    kind: permit
    step: discharge_permit_filed
    place: 70 Phantom Pond Road
    for: ice_works
    permit_number: MAG000000
    source: process_wastewater
    subject: Cooling water that touches no product.
    starts: {day: -900}
    until: {day: 17}
    complies: true
    then:
      - {at: -12 10:00, step: permit_compliance_checked, complies: true, note: The last four monitoring reports are within limits.}
  rusty_footing_drain:
    at: -30 09:00
    do: approvals.file
    kind: contributor
    step: contributor_found
    write: true
    sent: hand
    place: 70 Phantom Pond Road
    for: ice_works
    source: foundation_drain
    subject: Ammonia
    reasons: Three dry-weather samples from the footing drain were high in ammonia, and none from upstream was.
    then:
      - {at: -30 13:00, step: letter_served, method: hand, under: contributor_found}
