discharges:
  rules:
    - if: {fact: explicit_exemption, is: true}
      verdict: exempt
      cite: 194-4
      text: An authorized enforcement agency has explicitly exempted it from the law.
    - sources: &connections [sewage, process_wastewater, indoor_drain]
      if:
        all:
          - any: [{fact: safety_approval, is: true}, {fact: npdes_permit, is: true}]
          - {reading: approved_connections, is: prohibited}
      verdict: prohibited
      cite: 194-6B
      text: This is an illicit connection, and no approval or permit excuses one.
    - if: {fact: safety_approval, is: true}
      verdict: exempt
      cite: 194-6A(2)
      text: The operator has approved it in writing to protect life or property from imminent harm.
    - if: {all: [{fact: npdes_permit, is: true}, {fact: in_compliance, is: true}, {fact: written_approval, is: true}]}
      verdict: exempt
      cite: 194-6A(4)
      text: It is made in full compliance with a SPDES permit, and with written approval to use the storm sewers.
    - sources: *connections
      verdict: prohibited
      cite: 194-6B
      text: Sewage, process wastewater and indoor drains are illicit connections, however old and whoever allowed them.
    - if: {fact: undocumented_connection, is: true}
      verdict: prohibited
      cite: 194-3, 194-6B
      text: An undocumented connection from commercial or industrial land is illicit even when its flow is clean.
    - sources: stormwater
      assume: {pollutants: false}
      if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 194-6A
      text: Stormwater that carries no pollutant may enter the storm sewers.
    - sources: dye_test
      if: {fact: prior_notice, is: [verbal, written]}
      verdict: exempt
      cite: 194-6A(3)
      text: A dye test is allowed when the operator was told beforehand.
    - sources: dye_test
      verdict: prohibited
      cite: 194-6A(3)
      text: A dye test is allowed only when the operator was told beforehand.
    - if: {fact: significant_contributor, is: true}
      verdict: prohibited
      cite: 194-6A(1)
      text: A source loses its exemption once the state or the town finds it to be a substantial contributor of pollutants.
    - sources: roof_drain
      assume: {pollutants: false}
      if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 194-6A(1)
      text: A roof drain that carries no pollutant is exempt.
    - sources: [stormwater, roof_drain]
      verdict: prohibited
      cite: 194-7
      text: The runoff carries pollutants, and an activity that contaminates stormwater must be corrected.
    - sources:
        [water_line_flushing, potable_water, irrigation, rising_groundwater, spring, wetland_flow, foundation_drain,
         crawl_space_pump, ac_condensate, firefighting, sump_pump, residential_street_wash]
      verdict: exempt
      cite: 194-6A(1)
      text: This source is on the law's list of exempt discharges. It must follow a suitable plan for reducing pollutants.
    - sources: diverted_stream
      if: {fact: existing, is: true}
      verdict: exempt
      cite: 194-6A(1)
      text: An existing diversion of a stream is exempt.
    - sources: vehicle_washing
      if: {fact: purpose, is: residential}
      verdict: exempt
      cite: 194-6A(1)
      text: Washing a car at one's own home is exempt.
    - sources: swimming_pool
      if:
        any:
          - {fact: chlorine_ppm, at_most: 0}
          - all: [{reading: pool_chlorine, is: under_1_ppm}, {fact: chlorine_ppm, below: 1}]
      verdict: exempt
      cite: 194-6A(1)
      text: Dechlorinated pool water is exempt.
    - sources: swimming_pool
      verdict: prohibited
      cite: 194-6A(1)
      text: Pool water is exempt only once it is dechlorinated.
    - if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 194-6A(1)
      text: Water from any other source is exempt when it carries no pollutant.
    - verdict: prohibited
      cite: 194-6A
      text: It carries pollutants, and no exemption covers it.
