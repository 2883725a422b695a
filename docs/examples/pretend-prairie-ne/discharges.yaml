include: common/discharges

readings:
  approved_connections: null

discharges:
  rules:
    - sources: [sewage, process_wastewater, indoor_drain]
      verdict: prohibited
      cite: 52.04(C)
      text: A drain for sewage or wastewater may not be connected to a storm drain.
    - {sources: firefighting, verdict: exempt, cite: 52.04(B), text: Water from fighting a fire is exempt.}
    - {if: {fact: pollutants, is: true}, verdict: prohibited, cite: 52.04(A), text: Only clean water is exempt.}
    - sources: [stormwater, roof_drain, foundation_drain, sump_pump, irrigation]
      verdict: exempt
      cite: 52.04(B)
      text: This is stormwater, or one of the clean flows that the ordinance lists.
    - {verdict: prohibited, cite: 52.04(A), text: It is neither stormwater nor an exempt flow.}
