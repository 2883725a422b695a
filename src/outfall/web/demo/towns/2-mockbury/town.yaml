# Everything here is made up. Times are business days from today, then the hour.
id: mockbury
rulebook: chicopee-ma
town: {name: City of Mockbury, short_name: Mockbury}
since: -200 09:00
closure: {day: -19, reason: City offices closed by a storm}
readings: {hearing_length: from_start}
staff: {coordinator: Corey Curbstone, inspector: Ira Invert}
letterhead:
  address: "100 Pretend Plaza\nMockbury, MA 00002"
  phone: 413-555-0100
  email: stormwater@mockbury.example
  remittance_address: "City Clerk\n100 Pretend Plaza\nMockbury, MA 00002"
  signer_name: Sydney Spillway
  signer_title: Superintendent of Public Works
people:
  carpets:
    name: Imaginary Carpet Cleaners Inc.
    kind: business
    mailing_address: "55 Invented Street\nMockbury, MA 00002"
    prior: {day: -230, what: "Ticket for wash water in the street, paid. In the paper file."}
  carpets_again:
    name: IMAGINARY CARPET CLEANERS
    kind: business
    phone: 555-0177
    prior: {day: -215, what: "Ticket for emptying a tank into a catch basin, paid. Filed under the name on the van."}
  mill: {name: Fabled Mill Realty Trust, kind: business, care_of: "c/o Terry Trustee", mailing_address: "9 Legend Canal Street\nMockbury, MA 00002"}
  builder: {name: Daydream Builders LLC, kind: business, mailing_address: "12 Whimsy Way\nMockbury, MA 00002"}
  owner: {name: Ollie Offsite, mailing_address: "1 Faraway Court\nFictionville, NY 00003"}
  painter: {name: Perry Primer, mailing_address: "31 Madeup Terrace\nMockbury, MA 00002"}
  dairy: {name: Mirage Dairy Co., kind: business, mailing_address: "400 Hypothetical Highway\nMockbury, MA 00002"}
  sump: {name: Shay Cellar, mailing_address: "6 Figment Circle\nMockbury, MA 00002"}
properties:
  - {address: 55 Invented Street, parcel: 0101-00055, land_use: commercial, owner: carpets}
  - {address: 9 Legend Canal Street, parcel: 0033-00009, land_use: industrial, owner: mill}
  - {address: "Lot 4, Whimsy Way", parcel: 0420-00004, land_use: vacant, owner: owner}
  - {address: 31 Madeup Terrace, parcel: 0207-00031, land_use: residential, owner: painter}
  - {address: 400 Hypothetical Highway, parcel: 0512-00400, land_use: industrial, owner: dairy}
  - {address: 6 Figment Circle, parcel: 0318-00006, land_use: residential, owner: sump}
cases:
  mill:
    at: -140 09:00
    place: 9 Legend Canal Street
    source: staff
    summary: Floor drains of the old mill are piped to the storm drain.
    assignee: coordinator
    then:
      - {at: -140 10:00, step: violation_found, note: Dye poured into the basement floor drain reached the storm manhole in four minutes., photo: "#d94f70"}
      - {at: -140 13:00, party: mill, role: owner}
      - at: -139 09:00
        letter: notice
        says: {method: hand, violations: [illicit_connection], remedies: [eliminate, abate], correct_by: {day: -120}, steps: Seal the floor drains or connect them to the sanitary sewer.}
      - {at: -139 11:00, step: notice_served, method: hand}
      - {at: -130 10:00, step: correction_plan_received}
      - {at: -118 10:00, step: reinspected, corrected: false}
      - {at: -110 15:00, step: abatement_completed, amount: 4200, note: The city's contractor plugged the lateral at the main.}
      - {at: -109 09:00, step: reinspected, corrected: true}
      - {at: -106 09:00, step: cost_recorded, item: Excavating and plugging the lateral, amount: 3650, category: abatement, invoice: "Notional Excavating, no. 1041"}
      - {at: -106 09:05, step: cost_recorded, item: Police detail, amount: 550, category: abatement}
      - {at: -105 09:00, step: cost_recorded, item: "Staff time, 6 hours", amount: 315, category: administrative}
      - {at: -105 09:05, step: cost_recorded, item: Laboratory analysis of two samples, amount: 380, category: sampling}
      - {at: -102 09:00, letter: cost_notice, says: {method: certified_mail}}
      - {at: -102 10:00, step: cost_notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0010}
      - {at: -99 10:00, step: cost_notice_received}
      - {at: -92 10:00, step: protest_filed, grounds: The police detail was not needed on a dead-end street.}
      - at: -86 10:00
        letter: protest_decision
        says: {method: hand, amount: 4240, findings: "The trench crossed the travel lane for half a day only, so half of the police detail is taken off."}
      - {at: -86 14:00, step: letter_served, method: hand, under: protest_decided}
      - {at: -55 10:00, letter: lien_certificate, says: {collector: "Tobin Tally, City Collector\n100 Pretend Plaza\nMockbury, MA 00002"}}
      - {at: -15 10:00, step: payment_received, amount: 1000, tender: check, reference: "2207"}
  paint:
    at: -50 12:15
    place: 31 Madeup Terrace
    summary: Someone rinsed paint trays into the catch basin.
    complainant: {name: Billie Bystander, phone: 413-555-0177}
    assignee: inspector
    then:
      - {at: -50 14:00, step: violation_found, note: White latex paint was on the grate and in the sump of the catch basin., photo: "#f1efe8"}
      - {at: -50 15:00, party: painter, role: owner}
      - {at: -49 09:00, letter: notice, says: {method: hand, violations: [illegal_discharge], remedies: [cease]}}
      - {at: -49 10:30, step: notice_served, method: hand}
      - {at: -49 16:00, step: reinspected, corrected: true}
      - {at: -46 10:00, step: correction_plan_received}
      - {at: -38 10:00, close: corrected}
  sump:
    at: -28 10:00
    place: 6 Figment Circle
    summary: A pipe from the cellar pours water across the sidewalk.
    assignee: inspector
    then:
      - {at: -27 10:00, verdict: {source: sump_pump, pollutants: false, residential: true, installed: 2011-05-01}}
      - {at: -27 14:00, close: no_violation, note: Told the owner about extending the pipe so that the sidewalk stays dry.}
  mud:
    at: -17 08:10
    place: Lot 4, Whimsy Way
    summary: Mud from the building site is washing down the street.
    complainant: {name: Drew Downhill, email: drew@example.org}
    assignee: coordinator
    then:
      - {at: -17 10:00, step: violation_found, note: "The silt fence is down along the street side, and two catch basins are full of sediment.", photo: "#9a7444"}
      - {at: -17 13:00, party: builder, role: contractor}
      - {at: -17 13:05, party: owner, role: owner}
      - at: -16 09:00
        for: builder
        letter: notice
        says: &mud {method: hand, violations: [site_controls], remedies: [abate], correct_by: {day: -10}, steps: "- Rebuild the silt fence.\n- Clean both catch basins and sweep the street."}
      - {at: -16 09:15, for: owner, letter: notice, says: {<<: *mud, method: certified_mail}}
      - {at: -16 11:00, for: builder, step: notice_served, method: hand}
      - {at: -16 15:00, for: owner, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0011}
      - {at: -9 10:00, step: reinspected, corrected: false}
      - {at: -8 09:00, for: builder, step: order_issued, kind: administrative, correct_by: {day: 5}}
      - {at: -8 11:00, for: builder, step: order_served, kind: administrative, method: hand}
      - {at: -5 10:00, for: builder, step: hearing_requested}
      - {at: -2 10:00, for: owner, step: mail_returned, reason: unclaimed}
  carpets:
    at: -9 17:20
    place: 55 Invented Street
    summary: A van empties its tank into the street drain every evening.
    assignee: inspector
    then:
      - {at: -8 17:00, step: violation_found, note: Gray wash water was being drained from a van's tank into the catch basin., photo: "#a7a39a"}
      - {at: -8 17:15, verdict: {source: process_wastewater}}
      - {at: -7 08:30, party: carpets, role: owner}
      - {at: -7 09:00, letter: notice, says: {method: certified_mail, violations: [illegal_discharge], remedies: [cease]}}
      - {at: -7 15:00, step: notice_served, method: certified_mail, tracking: 0000 0000 0000 0000 0012}
      - {at: -4 09:00, step: notice_received, on: -4}
      - {at: -4 14:00, step: notice_received, on: -5, mends: Took the day the card came back. It is signed the day before.}
      - {at: -2 17:10, step: reinspected, corrected: false, note: Gray wash water was being drained from the company's van into the catch basin.}
      - at: -1 09:00
        letter: ticket
        says: {method: hand, offense_date: {day: -8}, amount: 200, where_to_contest: "Clerk of the Mockbury District Court\n2 Pretend Plaza\nMockbury, MA 00002"}
  sheen:
    at: -1 11:25
    place: Canal bridge on Legend Canal Street
    summary: Oily sheen below the outfall. The caller did not see where it came from.
