discharges:
  rules:
    - if: {fact: explicit_exemption, is: true}
      verdict: exempt
      cite: "3"
      text: The Board of Selectmen has explicitly exempted it from the ordinance.
    - sources: &connections [sewage, process_wastewater, indoor_drain]
      if:
        all:
          - any: [{fact: safety_approval, is: true}, {fact: npdes_permit, is: true}]
          - {reading: approved_connections, is: prohibited}
      verdict: prohibited
      cite: 7(2)
      text: This is an illicit connection, and no approval or permit excuses one.
    - if: {fact: safety_approval, is: true}
      verdict: exempt
      cite: 7(1)(b)
      text: The town has specified in writing that it is needed to protect public health and safety.
    - if: {all: [{fact: npdes_permit, is: true}, {fact: in_compliance, is: true}, {fact: written_approval, is: true}]}
      verdict: exempt
      cite: 7(1)(d)
      text: It is made in full compliance with an NPDES permit, and with written approval to use the storm drains.
    - sources: *connections
      verdict: prohibited
      cite: 7(2)
      text: Sewage, process wastewater and indoor drains are illicit connections, however old and whoever allowed them.
    - if: {fact: undocumented_connection, is: true}
      verdict: prohibited
      cite: 2, 7(2)
      text: An undocumented connection from commercial or industrial land is illicit even when its flow is clean.
    - sources: [stormwater, roof_drain]
      assume: {pollutants: false}
      if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 7(1)
      text: Stormwater that carries no pollutant may enter the storm drains.
    - sources:
        [water_line_flushing, potable_water, irrigation, rising_groundwater, spring, wetland_flow, foundation_drain,
         crawl_space_pump, ac_condensate, firefighting, diverted_stream, groundwater_infiltration]
      verdict: exempt
      cite: 7(1)(a)
      text: This source is on the ordinance's list of exempt discharges.
    - sources: vehicle_washing
      if: {not: {fact: purpose, is: commercial}}
      verdict: exempt
      cite: 7(1)(a)
      text: Washing vehicles is exempt when it is not commercial.
    - sources: swimming_pool
      if: {fact: chlorine_ppm, below: 1}
      verdict: exempt
      cite: 7(1)(a)
      text: Pool water with less than 1 ppm of chlorine is exempt.
    - sources: swimming_pool
      verdict: prohibited
      cite: 7(1)(a)
      text: Pool water is exempt only with less than 1 ppm of chlorine.
    - sources: dye_test
      if: {fact: prior_notice, is: written}
      verdict: exempt
      cite: 7(1)(c)
      text: A dye test is allowed when the town was told in writing beforehand.
    - sources: dye_test
      verdict: prohibited
      cite: 7(1)(c)
      text: A dye test is allowed only when the town was told in writing beforehand.
    - if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 7(1)(a)
      text: Water from any other source is exempt when it carries no pollutant.
    - verdict: prohibited
      cite: 7(1)
      text: It carries pollutants, and no exemption covers it.
