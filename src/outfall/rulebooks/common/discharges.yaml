# The questions behind "Is this allowed?", in the order in which they are asked. Each town's rules give the verdict.

readings:
  approved_connections:
    label: an approval or permit for an illicit connection
    reason: An illicit connection is one that carries an illegal discharge, and an approved discharge is not illegal.
    default: exempt
    options:
      exempt: A written safety approval or a discharge permit also exempts sewage, process wastewater and indoor drains.
      prohibited: Sewage, process wastewater and indoor drains stay prohibited whatever the approval or permit.

lists:
  discharge_sources:
    stormwater: Rain or snowmelt running off the land
    roof_drain: A roof drain
    sump_pump: A sump pump
    foundation_drain: An exterior foundation or footing drain
    crawl_space_pump: A crawl space pump
    swimming_pool: A swimming pool
    vehicle_washing: Washing vehicles
    irrigation: Watering a lawn or landscape
    ac_condensate: Air-conditioning condensate
    potable_water: Drinking water
    water_line_flushing: Flushing a water line
    firefighting: Firefighting
    rising_groundwater: Rising groundwater
    groundwater_infiltration: Groundwater seeping into the drains
    pumped_groundwater: Pumped groundwater
    dewatering: Dewatering an excavation
    spring: A spring
    wetland_flow: Natural flow from a wetland or stream bank
    diverted_stream: A diverted stream
    street_sweeper: A street sweeper
    residential_street_wash: Washing a residential street
    dye_test: A dye test
    sewage: Sewage
    process_wastewater: Wastewater from a business process
    indoor_drain: An indoor drain, sink or toilet
    other: Something else

discharges:
  facts:
    source:
      type: choice
      label: What is the source of the water?
      choices: discharge_sources
    purpose:
      type: choice
      label: Who is washing the vehicles?
      choices:
        residential: A resident, at home
        fundraiser: A temporary fundraiser
        other_noncommercial: Someone else, not as a business
        commercial: A business
    prior_notice:
      type: choice
      label: Was the town told before the test?
      choices: {none: Not at all, verbal: By word of mouth, written: "In writing (letter, e-mail or fax)"}
    chlorine_ppm: {type: number, label: "How much chlorine is in the water, in parts per million?"}
    tested: {type: flag, label: "Was the water tested for chlorine with a pool kit before draining?"}
    stood_days: {type: number, label: "For how many days did the water stand before draining?"}
    nuisance: {type: flag, label: "Does the way it is drained cause a nuisance?", help: "Such as flooding, erosion or ice."}
    existing: {type: flag, label: "Is the diversion an existing one, rather than new?"}
    minor: {type: flag, label: "Is it only a minor amount of water, released while sweeping?"}
    residential: {type: flag, label: "Does the pump serve a home?"}
    installed: {type: date, label: "When was the pump installed?", help: "For an old pump, a rough date will do."}
    pollutants:
      type: flag
      label: Does the water carry any pollutant?
      help: Such as oil, soap, paint, sediment, chemicals, trash or sewage.
    undocumented_connection:
      type: flag
      label: Does it come from commercial or industrial land, through a connection that was never documented and approved?
      left_out: false
    safety_approval: {type: flag, label: "Has the town approved it in writing to protect health or safety?", left_out: false}
    npdes_permit: {type: flag, label: "Is it covered by a state or federal discharge permit (NPDES or SPDES), waiver or order?", left_out: false}
    in_compliance: {type: flag, label: "Is the discharger in full compliance with that permit?"}
    written_approval: {type: flag, label: "Has written approval been given to discharge it to the storm drains?"}
    explicit_exemption: {type: flag, label: "Has the town explicitly exempted it from the ordinance?", left_out: false}
    significant_contributor: {type: flag, label: "Has it been officially found to be a significant source of pollutants?", left_out: false}
