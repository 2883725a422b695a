# "Is this allowed?" The questions come from common/discharges. The first rule that applies gives the verdict.
include: common/discharges

readings:
  approved_connections: null

discharges:
  facts:
    npdes_permit: {label: "Is it covered by a state or federal discharge permit, waiver or order?"}
  rules:
    - sources: [sewage, process_wastewater, indoor_drain]
      verdict: prohibited
      cite: 4(c)
      text: A drain that carries sewage or wastewater is an illicit connection.
    - if: {all: [{fact: npdes_permit, is: true}, {fact: in_compliance, is: true}]}
      verdict: exempt
      cite: 4(b)
      text: It is made in full compliance with a state or federal discharge permit.
    - sources: firefighting
      verdict: exempt
      cite: 4(b)
      text: Water from fighting a fire is exempt.
    - if: {fact: pollutants, is: true}
      verdict: prohibited
      cite: 4(a)
      text: No flow that carries a pollutant is exempt.
    - sources: swimming_pool
      if: {fact: chlorine_ppm, below: 1}
      verdict: exempt
      cite: 4(b)
      text: Pool water with less than 1 part per million of chlorine is exempt.
    - sources: [stormwater, roof_drain, foundation_drain, sump_pump, irrigation, ac_condensate, water_line_flushing, spring]
      verdict: exempt
      cite: 4(b)
      text: This is stormwater, or one of the clean flows that the ordinance lists.
    - verdict: prohibited         # The last rule must apply to everything.
      cite: 4(a)
      text: It is neither stormwater nor an exempt flow.
