# Everything here is made up. Times are business days from today, then the hour.
id: exampleton
rulebook: bolton-ct
town: {name: Town of Exampleton, short_name: Exampleton, department: Highway Department}
since: -260 09:00
closure: {day: -31, reason: Town hall closed by a power failure}
staff: {coordinator: Casey Culvert, inspector: Indy Inlet, read-only: Robin Records}
letterhead:
  address: "1 Imaginary Green\nExampleton, CT 00001"
  phone: 860-555-0100
  email: stormwater@exampleton.example
  remittance_address: "Office of the Selectmen\n1 Imaginary Green\nExampleton, CT 00001"
  signer_name: Casey Culvert
  signer_title: Highway Supervisor
  delegated_on: -270
people:
  garage: {name: Pretend Auto Works LLC, kind: business, care_of: "Attn: Morgan Muffler", mailing_address: "40 Sample Road\nExampleton, CT 00001", phone: 860-555-0141}
  diner: {name: The Nonesuch Diner Inc., kind: business, mailing_address: "7 Placeholder Avenue\nExampleton, CT 00001", phone: 860-555-0152}
  landlord: {name: Lee Landlord, mailing_address: "PO Box 0\nMockbury, MA 00002"}
  pool: {name: Pat Poolside, mailing_address: "15 Makebelieve Lane\nExampleton, CT 00001"}
  laundry: {name: Sam Suds, mailing_address: "88 Fictional Hill Road\nExampleton, CT 00001", phone: 860-555-0163}
  paver: {name: Phantom Paving Co., kind: business, mailing_address: "3 Unreal Industrial Park\nExampleton, CT 00001"}
  farm: {name: Frankie Fallow, mailing_address: "210 Storybook Turnpike\nExampleton, CT 00001"}
properties:
  - {address: 40 Sample Road, parcel: 012-0040, land_use: commercial, owner: garage}
  - {address: 7 Placeholder Avenue, parcel: 008-0007, land_use: commercial, owner: landlord}
  - {address: 15 Makebelieve Lane, parcel: 021-0015, land_use: residential, owner: pool}
  - {address: 88 Fictional Hill Road, parcel: 030-0088, land_use: residential, owner: laundry}
  - {address: 3 Unreal Industrial Park, parcel: 004-0003, land_use: industrial, owner: paver}
  - {address: 210 Storybook Turnpike, parcel: 044-0210, land_use: agricultural, owner: farm}
cases:
  old_oil:
    at: -170 08:40
    place: 40 Sample Road
    summary: Rainbow sheen running from the garage lot into the street.
    assignee: inspector
    then:
      - {at: -170 11:00, step: violation_found, note: Used oil was leaking from two open drums and running to the catch basin., photo: "#3b3350"}
      - {at: -170 13:00, party: garage, role: owner}
      - at: -169 09:00
        letter: notice
        says: {method: hand, violations: [illegal_discharge], remedies: [cease], steps: Move the drums under cover and clean the pavement.}
      - {at: -169 10:00, step: notice_served, method: hand}
      - {at: -166 14:00, step: reinspected, corrected: false, note: The drums are still outside and still leaking.}
      - {at: -166 15:00, letter: citation, says: {method: hand, amount: 100}}
      - {at: -166 15:45, step: citation_served, method: hand}
      - {at: -165 09:30, step: compliance_reported, timed: true}
      - {at: -165 13:00, step: reinspected, corrected: true, note: Drums are indoors on a spill pallet.}
      - {at: -162 10:00, step: fine_paid, amount: 100}
      - {at: -150 10:00, close: corrected}
  pool:
    at: -60 14:10
    place: 15 Makebelieve Lane
    summary: A hose from the back yard has been running into the gutter all day.
    complainant: {name: Nosy Neighbor, phone: 860-555-0199}
    assignee: inspector
    then:
      - {at: -59 09:15, note: "Pool being lowered. Test kit reads 0.2 ppm of chlorine.", photo: "#8fc7d8"}
      - {at: -59 09:25, verdict: {source: swimming_pool, chlorine_ppm: 0.2, undocumented_connection: false}}
      - {at: -59 13:00, close: no_violation}
  appeal:
    at: -42 10:00
    place: 3 Unreal Industrial Park
    source: staff
    summary: Asphalt trucks being hosed down beside the yard's catch basin.
    assignee: coordinator
    then:
      - {at: -42 10:30, step: violation_found, note: Wash water with asphalt residue and solvent was entering the catch basin at the gate., photo: "#22201e"}
      - {at: -42 13:00, party: paver, role: owner}
      - at: -41 09:00
        letter: notice
        says: {method: hand, violations: [illegal_discharge, best_practices], remedies: [cease, best_practices], steps: Wash trucks only on a pad that drains to a holding tank.}
      - {at: -41 11:00, step: notice_served, method: hand}
      - {at: -38 14:00, step: reinspected, corrected: false, note: Trucks were being washed in the same place.}
      - {at: -37 09:00, letter: citation, says: {method: business_address, amount: 100}}
      - {at: -37 11:00, step: citation_served, method: business_address}
      - {at: -36 09:00, step: corrected}
      - {at: -35 10:00, step: reinspected, corrected: true}
      - {at: -34 10:00, step: appeal_filed, note: The company says that the water never left its yard.}
      - {at: -22 10:00, step: appeal_decided, outcome: affirmed}
      - {at: -21 10:00, step: decision_notified}
      - {at: -12 10:00, step: review_requested}
  laundry:
    at: -16 09:20
    place: 88 Fictional Hill Road
    summary: Soapy water comes out of a pipe at the curb most mornings.
    complainant: {name: Wally Walker, email: wally@example.org}
    assignee: inspector
    then:
      - {at: -15 08:30, step: violation_found, note: A dye test showed that the washing machine drains to the pipe at the curb., photo: "#d9e2e6"}
      - {at: -15 08:45, verdict: {source: indoor_drain}}
      - {at: -15 13:00, party: laundry, role: owner}
      - at: -14 09:00
        letter: notice
        says: {method: hand, violations: [illicit_connection], remedies: [eliminate], steps: Connect the washing machine to the septic system and cap the pipe at the curb.}
      - {at: -14 15:00, step: notice_served, method: hand}
      - {at: -14 16:00, note: "Owner was helpful, and will call a plumber today."}
      - {at: -14 16:30, step: correction_plan_received, timed: true}
      - {at: -12 10:00, step: correction_plan_agreed, until: {day: 4}}
  oil:
    at: -13 07:55
    place: 40 Sample Road
    summary: Green liquid in the gutter outside the garage.
    complainant: {name: Dot Driver, phone: 860-555-0188}
    assignee: inspector
    then:
      - {at: -13 10:15, step: violation_found, note: Antifreeze was draining from the service bay across the lot to the catch basin., photo: "#7ed957"}
      - {at: -13 10:30, verdict: {source: process_wastewater}}
      - {at: -13 13:00, party: garage, role: owner}
      - at: -12 09:00
        letter: notice
        says:
          method: hand
          violations: [illegal_discharge]
          remedies: [cease, abate]
          correct_by: {day: 3}
          steps: "- Stop draining coolant onto the floor of the service bay.\n- Have the catch basin pumped out by a licensed hauler."
      - {at: -12 10:00, step: notice_served, method: hand}
      - {at: -9 14:00, step: reinspected, corrected: false, note: Fresh antifreeze in the gutter and in the basin.}
      - {at: -8 09:00, letter: citation, says: {method: hand, amount: 100}}
      - {at: -8 11:30, step: citation_served, method: hand}
  oil_again:
    at: -12 15:20
    place: 40 Sample Road
    summary: Something bright green is going down the drain by the garage.
    complainant: {name: Jo Jogger}
    then:
      - {at: -12 15:30, merge: oil}
  grease:
    at: -9 11:00
    place: 7 Placeholder Avenue
    source: referral
    summary: The health inspector saw kitchen mats being hosed off over the drain behind the diner.
    assignee: coordinator
    then:
      - {at: -8 09:00, step: violation_found, note: Grease and detergent coat the grate and the inside of the catch basin behind the kitchen., photo: "#c9a94f"}
      - {at: -8 13:00, party: diner, role: tenant}
      - {at: -8 13:05, party: landlord, role: owner}
      - at: -7 09:00
        for: diner
        letter: notice
        says: &grease {method: hand, violations: [illegal_discharge], remedies: [cease], steps: Wash mats and filters only at the mop sink.}
      - {at: -7 10:00, for: diner, step: notice_served, method: hand}
      - {at: -3 09:00, for: landlord, letter: notice, says: {<<: *grease, method: certified_and_first_class_mail}}
      - at: -3 15:00
        for: landlord
        step: notice_served
        method: certified_mail
        tracking: 0000 0000 0000 0000 0001
        anyway: It had already gone out. The first-class copy was left on the desk.
      - {at: -2 09:30, for: landlord, step: notice_served, method: certified_and_first_class_mail, tracking: 0000 0000 0000 0000 0002}
  brook:
    at: -4 13:30
    place: 210 Storybook Turnpike
    summary: Brush and old fencing are damming the brook, and water is backing onto the road.
    assignee: coordinator
    then:
      - {at: -2 10:00, step: violation_found, note: Cut brush and wire fencing block about half of the channel upstream of the culvert.}
      - {at: -2 13:00, party: farm, role: owner}
      - {at: -1 15:00, draft: notice, says: {method: hand, violations: [watercourse], observed: Cut brush and wire fencing block about half of the brook upstream of the road culvert.}}
  foam:
    at: -3 16:05
    place: Outfall at the foot of Notreal Street
    summary: White foam at the pipe, though it has not rained for a week.
    assignee: inspector
    then:
      - {at: -2 09:00, note: No flow this morning. Left a sandbag in the pipe to catch the next one.}
      - {at: -2 09:10, follow_up: Check the sandbag, on: 0}
  smell:
    at: -1 15:40
    place: Corner of Sample Road and Placeholder Avenue
    summary: Smell of sewage from the storm drain.
