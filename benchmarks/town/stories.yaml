# What happens in the town, in the form of the demo's stories. Each is played once and then copied: `share` times in 100.
id: bigbury
rulebook: chicopee-ma
town: {name: City of Bigbury, short_name: Bigbury}
since: -10 09:00
closure: {day: -5, reason: City offices closed by a storm}
staff: {coordinator: Corey Curbstone, inspector: Ira Invert}
letterhead:
  address: "100 Pretend Plaza\nBigbury, MA 00002"
  phone: 413-555-0100
  email: stormwater@bigbury.example
  remittance_address: "City Clerk\n100 Pretend Plaza\nBigbury, MA 00002"
  signer_name: Sydney Spillway
  signer_title: Superintendent of Public Works
people:
  first: {name: First Stand-in, mailing_address: "1 Faraway Court\nBigbury, MA 00002"}
  second: {name: Second Stand-in, kind: business, mailing_address: "2 Faraway Court\nBigbury, MA 00002"}
properties: []
scenes: []
cases:
  allowed:
    share: 18
    at: 0 10:00
    place: &place Stand-in Place
    summary: &summary Stand-in summary.
    then:
      - {at: 1 10:00, verdict: {source: sump_pump, pollutants: false, residential: true, installed: 2011-05-01}}
      - {at: 3 14:00, close: no_violation, note: Told the owner about extending the pipe.}
  source_not_found:
    share: 11
    at: 1 08:30
    place: *place
    summary: *summary
    then:
      - {at: 2 10:00, note: Nothing was flowing. Looked in the three manholes upstream.}
      - {at: 2 10:30, follow_up: Look again after rain, on: 17}
      - {at: 17 11:00, note: Still dry.}
      - {at: 18 09:00, close: not_found, note: Nothing was seen on two visits.}
  corrected:
    share: 26
    at: 2 12:15
    place: *place
    summary: *summary
    then:
      - &found {at: 3 14:00, step: violation_found, note: It was on the grate and in the sump of the catch basin., photo: "#f1efe8"}
      - &owner {at: 3 15:00, party: first, role: owner}
      - &notice {at: 4 09:00, for: first, letter: notice, says: {method: certified_mail, violations: [illegal_discharge], remedies: [cease]}}
      - &mailed {at: 4 15:00, for: first, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0000}
      - &signed {at: 8 10:00, for: first, step: notice_received}
      - {at: 10 10:00, step: correction_plan_received}
      - {at: 16 16:00, step: reinspected, corrected: true}
      - {at: 24 10:00, close: corrected, note: Nothing more is needed.}
  ticket:
    share: 8
    at: 3 09:20
    place: *place
    summary: *summary
    then:
      - *found
      - *owner
      - *notice
      - *mailed
      - *signed
      - {at: 12 17:10, step: reinspected, corrected: false, note: It was still reaching the catch basin.}
      - at: 13 09:00
        letter: ticket
        says: {method: hand, offense_date: {day: 3}, amount: 100, where_to_contest: "Clerk of the Bigbury District Court\n2 Pretend Plaza\nBigbury, MA 00002"}
      - {at: 14 11:00, step: ticket_served, method: hand}
      - {at: 15 11:00, step: reinspected, corrected: true}
      - {at: 24 11:00, step: fine_paid}
      - {at: 30 10:00, close: corrected, note: The fine is paid.}
  two_parties:
    share: 6
    at: 1 08:10
    place: *place
    summary: *summary
    then:
      - *found
      - *owner
      - {at: 3 15:05, party: second, role: contractor}
      - *notice
      - {at: 4 09:15, for: second, letter: notice, says: {method: hand, violations: [site_controls], remedies: [abate], correct_by: {day: 12}, steps: Rebuild the silt fence.}}
      - {at: 4 11:00, for: second, step: notice_served, method: hand}
      - *mailed
      - *signed
      - {at: 13 10:00, step: reinspected, corrected: false}
      - {at: 14 09:00, for: second, step: order_issued, kind: administrative, correct_by: {day: 30}}
      - {at: 14 11:00, for: second, step: order_served, kind: administrative, method: hand}
      - {at: 29 10:00, step: reinspected, corrected: true}
      - {at: 40 10:00, close: corrected, note: The site is stable.}
  abatement:
    share: 3
    at: 0 09:00
    place: *place
    summary: *summary
    source: staff
    then:
      - *found
      - *owner
      - {at: 4 09:00, letter: notice, says: {method: hand, violations: [illicit_connection], remedies: [eliminate, abate], correct_by: {day: 20}, steps: Seal the floor drains.}}
      - {at: 4 11:00, step: notice_served, method: hand}
      - {at: 22 10:00, step: reinspected, corrected: false}
      - {at: 30 15:00, step: abatement_completed, amount: 4200, note: The city's contractor plugged the lateral at the main.}
      - {at: 31 09:00, step: reinspected, corrected: true}
      - {at: 34 09:00, step: cost_recorded, item: Excavating and plugging the lateral, amount: 3650, category: abatement}
      - {at: 34 09:05, step: cost_recorded, item: Police detail, amount: 550, category: abatement}
      - {at: 38 09:00, letter: cost_notice, says: {method: certified_mail}}
      - {at: 38 10:00, step: cost_notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0000}
      - {at: 41 10:00, step: cost_notice_received}
      - {at: 50 10:00, step: payment_received, amount: 1000, tender: check, reference: "2207"}
      - {at: 58 10:00, step: payment_received, amount: 3200, tender: check, reference: "2231"}
      - {at: 70 10:00, close: corrected, note: The costs are paid.}
  hearing:
    share: 3
    at: 2 09:00
    place: *place
    summary: *summary
    source: staff
    then:
      - *found
      - *owner
      - {at: 4 09:00, step: order_issued, kind: enforcement, correct_by: {day: 24}}
      - {at: 4 11:00, step: order_served, kind: enforcement, method: hand}
      - {at: 7 10:00, step: hearing_requested, reasons: A roof cannot be built in the time allowed.}
      - {at: 9 10:00, letter: hearing_notice, says: {method: hand, date: {at: 21 17:00}, place: Commission Room, signer: &chair "Quinn Quorum\nChair"}}
      - {at: 9 14:00, step: hearing_notice_served, method: hand}
      - {at: 21 18:00, step: hearing_started, attendance: Five commissioners and the petitioner.}
      - {at: 21 19:00, step: hearing_concluded}
      - at: 25 10:00
        letter: hearing_decision
        says:
          {method: hand, outcome: modified, terms: Cover the piles., new_deadline: {day: 60}, findings: The roof needs more time.,
           commissioners: "Quinn Quorum, Avery Aye, Noel Nay, Morgan Motion and Sasha Second", present: 5, in_favor: 4, signer: *chair}
      - {at: 25 15:00, step: board_decision_sent, method: hand}
      - {at: 58 10:00, step: reinspected, corrected: true}
      - {at: 75 10:00, close: corrected, note: The roof is built.}
  spill:
    share: 12
    at: 4 07:30
    do: spills.report
    place: *place
    summary: *summary
    material: nonhazardous
    substance: Milk
    quantity: About 200 gallons
    in_drain: true
    then:
      - {at: 4 07:35, do: spills.name, person: second, knew_at: 4 07:10, told_by: phone}
      - {at: 4 09:00, step: spill_contained, how: The drain was plugged, done_by: The owner, photo: "#fbfaf2"}
      - {at: 5 13:00, step: spill_cleaned_up, left: removed, done_by: A vacuum truck, disposal: The treatment plant}
      - {at: 14 10:00, close: cleaned_up, note: The drain runs clear.}
  approval:
    share: 6
    at: 3 11:00
    do: approvals.file
    kind: obstruction
    step: approval_requested
    approval: obstruction
    place: *place
    for: second
    subject: &plugging Plugging the drain for a gas main crossing, with a bypass pump.
    then:
      - {at: 5 14:00, letter: obstruction_approval, says: {subject: *plugging, until: {day: 25}, conditions: Pull the plug whenever rain is forecast.}}
      - {at: 5 15:00, step: letter_served, method: email, under: obstruction_approved}
      - {at: 30 10:00, close: other, note: The plug is out.}
  permit:
    share: 6
    at: &applied 4 11:00
    do: permits.file
    place: *place
    summary: *summary
    for: second
    steps: &application
      - {step: application_received, basis: development}
      - {step: discharge_planned, date: {day: 90}}
      - {step: application_certified, signer: "Morgan Madeup, President", capacity: officer}
      - {step: application_checked, activities: provided, other_information: not_required}
    then:
      - &complete {at: 10 15:00, step: application_complete, anyway: Reviewed on paper.}
      - &walked {at: 15 10:00, step: site_inspected, kind: initial, result: passed, inspector: Ivy Invented, qualified: Civil engineer}
      - &approved {at: 25 10:00, step: plan_approved, plan: Revision 1, anyway: Reviewed on paper.}
      - &issued {at: 26 10:00, step: permit_issued, covers: A building with an infiltration basin., expires: {day: 700}, anyway: Reviewed on paper.}
      - {at: 90 08:00, step: work_started, anyway: As reported.}
      - &built {at: 150 10:00, step: construction_completed, anyway: As reported.}
      - {at: 170 10:00, close: permit_ended, note: Nothing is left to maintain.}
  maintained:
    share: 1
    at: *applied
    do: permits.file
    place: *place
    summary: *summary
    for: second
    steps: *application
    then:
      - *complete
      - *walked
      - *approved
      - *issued
      - {at: 26 11:00, step: certification_required, first_due: {day: 400}, responsible: "Wren Wishful, Manager"}
      - *built
      - {at: 160 10:00, step: as_built_received, certifier: "Pat Plumbline, PLS 0000", profession: surveyor, shows_all: true}
      - {at: 162 10:00, step: as_built_accepted, under: as_built_received}
      - &certified {at: 385 10:00, step: certification_received, signer: Wren Wishful, capacity: named, anyway: As received.}
      - {<<: *certified, at: 635 10:00}
      - {<<: *certified, at: 885 10:00}
      - {<<: *certified, at: 1135 10:00}
      - {<<: *certified, at: 1385 10:00}
      - {<<: *certified, at: 1635 10:00}
      - {<<: *certified, at: 1885 10:00}
      - {<<: *certified, at: 2135 10:00}
      - {<<: *certified, at: 2385 10:00}
