# A site with a failed inspection and its notice, and a phased subdivision whose bond is about to expire.
people:
  storage_builder: {name: Daydream Storage LLC, kind: business, mailing_address: "4 Reverie Road\nMockbury, MA 00002"}
  subdivider: {name: Castle in the Air Builders Inc., kind: business, mailing_address: "1 Cloud Court\nMockbury, MA 00002"}
scenes:
  - {at: -105 09:00, do: construction.qualify, staff: inspector, ground: A course in erosion and sediment control and six years of site inspections}
  - {at: -105 09:10, do: construction.qualify, name: Ivy Invented, firm: Notional Engineering, ground: Civil engineer with twelve years of stormwater design and inspection}
cases:
  storage_permit:
    at: -60 10:00
    do: permits.file
    place: 4 Reverie Road
    summary: Three self-storage buildings with an infiltration basin.
    for: storage_builder
    review: Daydream Storage
    steps:
      - {step: site_inspected, kind: initial, result: passed, inspector: Ivy Invented, qualified: Civil engineer}
      - {step: plan_approved, plan: "Daydream Storage, revision 1"}
      - {step: permit_issued, covers: Three self-storage buildings with an infiltration basin., expires: {day: 700}}
    then:
      - {at: -12 08:00, step: work_started}
      - at: -5 10:00
        do: construction.inspect
        kind: erosion_control
        photo: "#8b6b3d"
        found: {perimeter: The silt fence is down for about 40 feet along the brook, inlets: The basin at the gate has no filter bag}
      - at: -4 09:00
        letter: deficiency_notice
        says:
          correct_by: {day: 1}
          deficiencies: |-
            - Perimeter controls (§ 231-5C(5)): The silt fence is down for about 40 feet along the brook.
            - Inlet protection (§ 231-5C(7)): The basin at the gate has no filter bag.
      - {at: -4 14:00, step: letter_served, under: deficiencies_noticed, method: hand}
      - {at: -3 15:00, step: work_stopped}
      - {at: -1 09:00, step: inspection_arranged, kind: erosion_control, date: {at: 2 10:00}, contact: the site foreman}
  subdivision_bond:
    at: -100 11:00
    do: permits.file
    place: Cloud Court
    summary: Roads and drainage for a subdivision of eighteen lots, in three phases.
    for: subdivider
    steps:
      - step: performance_bond_posted
        security: letter_of_credit
        amount: 180000
        issuer: Piggy Bank of Mockbury
        number: LC-0042
        expires: {day: 42}
        form_approved: {day: -102}
        phased: true
        subdivision: true
    then:
      - {at: -30 10:00, letter: bond_partial_release, says: {amount: 55000, phase: "Phase 1, lots 1 to 6", complies: true}}
      - {at: -30 14:00, step: letter_served, under: performance_bond_reduced, method: first_class_mail}
      - {at: -9 10:00, step: performance_bond_drawn, under: performance_bond_posted, amount: 3200, purpose: Seeding the bare slope of phase 2, pays: work}
