people:
  salvage: {name: Tall Tale Salvage Inc., kind: business, mailing_address: "70 Chimera Street\nMockbury, MA 00002"}
  concrete: {name: Castle in the Air Concrete Co., kind: business, mailing_address: "8 Reverie Road\nMockbury, MA 00002"}
properties:
  - {address: 70 Chimera Street, parcel: 0611-00070, land_use: industrial, owner: salvage}
  - {address: 8 Reverie Road, parcel: 0702-00008, land_use: industrial, owner: concrete}
cases:
  order_modified:
    at: -36 09:00
    place: 70 Chimera Street
    source: staff
    summary: Runoff from piles of scrap metal reaches the street drain.
    assignee: coordinator
    then:
      - {at: -36 10:00, step: violation_found, note: Oily runoff from uncovered scrap was entering the catch basin at the gate.}
      - {at: -36 13:00, party: salvage, role: owner}
      - {at: -34 09:00, step: order_issued, kind: enforcement, correct_by: {day: -14}}
      - {at: -34 11:00, step: order_served, kind: enforcement, method: hand}
      - {at: -31 10:00, step: hearing_requested, reasons: A roof cannot be built in the time allowed.}
      - at: -29 10:00
        letter: hearing_notice
        says: {method: hand, date: {at: -17 17:00}, place: &room "Commission Room, 100 Pretend Plaza", signer: &chair "Quinn Quorum\nChair"}
      - {at: -29 14:00, step: hearing_notice_served, method: hand}
      - {at: -17 18:00, step: hearing_started, attendance: "Five commissioners, the Superintendent, and Rusty Rivet for the petitioner."}
      - {at: -17 18:05, step: hearing_continued, date: {at: -3 17:00}, place: *room}
      - {at: -3 18:00, step: hearing_concluded}
      - at: -2 10:00
        letter: hearing_decision
        says:
          method: certified_mail
          outcome: modified
          terms: Cover the piles with tarpaulins at once, and then build the roof.
          new_deadline: {day: 40}
          findings: The runoff is not disputed. The builder's schedule shows that the roof needs more time.
          commissioners: Quinn Quorum, Avery Aye, Noel Nay, Morgan Motion and Sasha Second
          present: 5
          in_favor: 4
          signer: *chair
      - {at: -2 15:00, step: board_decision_sent, method: certified_mail, tracking: 0000 0000 0000 0000 0171}
  show_cause_coming:
    at: -11 09:00
    place: 8 Reverie Road
    source: staff
    summary: Mixer trucks are rinsed out over the yard drain.
    assignee: coordinator
    then:
      - {at: -11 10:00, step: violation_found, note: Concrete washout had set hard in the yard drain and the pipe below it.}
      - {at: -11 13:00, party: concrete, role: owner}
      - at: -6 09:00
        letter: show_cause
        says:
          method: hand
          date: {at: 8 10:00}
          place: "Public Works Office, 100 Pretend Plaza"
          proposed: An order to stop washing out trucks on the site until a lined washout pit is built.
          reasons: Concrete washout has been entering the storm drain from the yard, in violation of § 231-7A.
      - {at: -6 11:00, step: show_cause_served, method: hand}
