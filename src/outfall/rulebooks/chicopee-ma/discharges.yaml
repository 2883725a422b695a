discharges:
  rules:
    - sources: [stormwater, roof_drain]
      assume: {pollutants: false}
      if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 231-7A
      text: Stormwater that carries no pollutant may enter the storm drains.
    - if: {fact: significant_contributor, is: true}
      verdict: prohibited
      cite: 231-7D
      text: No exemption applies to a source that is a significant contributor of a pollutant.
    - sources: &connections [sewage, process_wastewater, indoor_drain]
      if:
        all:
          - any: [{fact: safety_approval, is: true}, {fact: npdes_permit, is: true}]
          - {reading: approved_connections, is: prohibited}
      verdict: prohibited
      cite: 231-7B
      text: This is an illicit connection, and no approval or permit excuses one.
    - if: {fact: safety_approval, is: true}
      verdict: exempt
      cite: 231-7D(17)
      text: Public Works approved it in writing beforehand, to protect health, safety, welfare or the environment.
    - if: {all: [{fact: npdes_permit, is: true}, {fact: in_compliance, is: true}]}
      verdict: exempt
      cite: 231-7D(16)
      text: It is made in full compliance with an NPDES permit.
    - sources: *connections
      verdict: prohibited
      cite: 231-7B
      text: Sewage, process wastewater and indoor drains are illicit connections, however old and whoever allowed them.
    - {sources: water_line_flushing, verdict: exempt, cite: 231-7D(1), text: Flushing a water line is exempt.}
    - {sources: potable_water, verdict: exempt, cite: 231-7D(2), text: Flows of drinking water are exempt.}
    - {sources: spring, verdict: exempt, cite: 231-7D(3), text: Springs are exempt.}
    - {sources: wetland_flow, verdict: exempt, cite: 231-7D(4), text: Natural flow from wetlands and stream banks is exempt.}
    - {sources: diverted_stream, verdict: exempt, cite: 231-7D(5), text: A diverted stream is exempt.}
    - {sources: rising_groundwater, verdict: exempt, cite: 231-7D(6), text: Rising groundwater is exempt.}
    - sources: [groundwater_infiltration, pumped_groundwater]
      if: {fact: pollutants, is: false}
      verdict: exempt
      cite: 231-7D(7)
      text: Groundwater that seeps in or is pumped is exempt when it is clean.
    - sources: sump_pump
      if:
        all:
          - {fact: pollutants, is: false}
          - any:
              - {reading: sump_pumps, is: any_clean}
              - all: [{fact: residential, is: true}, {fact: installed, at_most: 2024-10-01}]
      verdict: exempt
      cite: 231-7D(8)
      text: Clean groundwater from this sump pump is exempt.
    - sources: sump_pump
      verdict: prohibited
      cite: 231-7A, D(8)
      text: A sump pump is exempt only for clean groundwater, from a home, by a pump that was there on October 1, 2024.
    - sources: [foundation_drain, crawl_space_pump, ac_condensate]
      verdict: exempt
      cite: 231-7D(9)
      text: Exterior foundation drains, crawl space pumps and air-conditioning condensate are exempt.
    - {sources: irrigation, verdict: exempt, cite: 231-7D(10), text: Watering a lawn or landscape is exempt.}
    - sources: vehicle_washing
      if: {fact: purpose, is: [residential, fundraiser]}
      verdict: exempt
      cite: 231-7D(11)
      text: Washing a car at one's own home, or at a temporary fundraiser, is exempt.
    - sources: swimming_pool
      if:
        all:
          - {fact: chlorine_ppm, below: 1}
          - any: [{fact: stood_days, at_least: 7}, {fact: tested, is: true}]
          - {fact: nuisance, is: false}
      verdict: exempt
      cite: 231-7D(12)
      text: The pool water has under 1 ppm of chlorine, stood for a week or was tested, and causes no nuisance.
    - sources: swimming_pool
      verdict: prohibited
      cite: 231-7A, D(12)
      text: Pool water is exempt only with under 1 ppm of chlorine, after standing a week or being tested, and if it causes no nuisance.
    - sources: street_sweeper
      if: {fact: minor, is: true}
      verdict: exempt
      cite: 231-7D(13)
      text: Minor amounts of water from a working street sweeper are exempt.
    - {sources: firefighting, verdict: exempt, cite: 231-7D(14), text: Flows from firefighting are exempt.}
    - sources: dye_test
      if: {fact: prior_notice, is: [verbal, written]}
      verdict: exempt
      cite: 231-7D(15)
      text: A dye test is allowed when Public Works was told beforehand.
    - verdict: prohibited
      cite: 231-7A
      text: It is not clean stormwater, and none of the listed exemptions covers it. Being clean is not enough by itself.
