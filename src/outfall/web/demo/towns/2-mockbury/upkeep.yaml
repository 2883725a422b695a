# A finished project whose yearly certification is long overdue, and an old basin under a notice to repair.
people:
  clinic: {name: Wishful Medical Offices LLC, kind: business, mailing_address: "14 Mirage Street\nMockbury, MA 00002"}
  condominium: {name: Phantom Pond Condominium Trust, kind: business, mailing_address: "8 Phantom Pond Road\nMockbury, MA 00002"}
properties:
  - {address: 14 Mirage Street, land_use: commercial, owner: clinic}
  - {address: 8 Phantom Pond Road, land_use: residential, owner: condominium}
cases:
  clinic_permit:
    at: -190 10:00
    do: permits.file
    place: 14 Mirage Street
    summary: A medical office building with an infiltration basin and a rain garden.
    for: clinic
    review: Wishful Medical Offices
    steps:
      - {step: site_inspected, kind: initial, result: passed, inspector: Ivy Invented, qualified: Civil engineer}
      - {step: plan_approved, plan: "Wishful Medical Offices, revision 1"}
      - {step: permit_issued, covers: A medical office building with an infiltration basin and a rain garden., expires: {day: 500}}
      - {step: certification_required, first_due: {day: -35}, responsible: "Wren Wishful, Manager"}
    then:
      - {at: -150 10:00, step: construction_completed}
      - {at: -140 10:00, step: as_built_received, certifier: "Pat Plumbline, PLS 0000", profession: surveyor, shows_all: true}
      - {at: -138 10:00, step: as_built_accepted, under: as_built_received}
      - at: -138 10:10
        do: upkeep.practice
        name: BASIN-14
        type: Infiltration basin
        east: 0.0001
        schedule:
          - {work: Inspect the inlet and the overflow, often: Twice a year, by: The owner's engineer, due: {day: -12}}
          - {work: Remove sediment from the forebay, often: Every 2 years, by: Tall Grass Landscaping, due: {day: 300}}
      - at: -138 10:20
        do: upkeep.practice
        name: GARDEN-14
        type: Rain garden
        east: -0.0001
        schedule:
          - {work: Weed and renew the mulch, often: Yearly, by: Tall Grass Landscaping, due: {day: 80}}
      - {at: -130 10:00, step: document_recorded, document: permit, book: "90001", page: "12"}
      - {at: -130 10:01, step: document_recorded, document: as_built, book: "90001", page: "18"}
      - {at: -130 10:02, step: document_recorded, document: maintenance_plan, book: "90001", page: "21"}
  condominium_basin:
    at: -40 10:00
    do: upkeep.existing
    place: 8 Phantom Pond Road
    for: condominium
    practice:
      name: BASIN-8
      type: Detention basin
      schedule:
        - {work: Mow the banks and clear the outlet, often: Twice a year, by: The trustees}
    then:
      - {at: -7 10:00, letter: repair_notice, says: {method: hand, work: "Clear the blocked outlet, and rebuild the eroded bank beside it."}}
      - {at: -7 14:00, step: maintenance_notice_served, under: repair_notice_issued, method: hand}
