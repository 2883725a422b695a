- name: being clean is not enough
  discharge: {town: chicopee-ma, source: dewatering, pollutants: false}
  expect: {verdict: prohibited}
- name: a sewage line is an illicit connection
  discharge: {town: chicopee-ma, source: sewage}
  expect: {verdict: prohibited}
- name: flushing a water line
  discharge: {town: chicopee-ma, source: water_line_flushing}
  expect: {verdict: exempt}
- name: drinking water
  discharge: {town: chicopee-ma, source: potable_water}
  expect: {verdict: exempt}
- name: a spring
  discharge: {town: chicopee-ma, source: spring}
  expect: {verdict: exempt}
- name: flow from a wetland
  discharge: {town: chicopee-ma, source: wetland_flow}
  expect: {verdict: exempt}
- name: a diverted stream
  discharge: {town: chicopee-ma, source: diverted_stream}
  expect: {verdict: exempt}
- name: rising groundwater
  discharge: {town: chicopee-ma, source: rising_groundwater}
  expect: {verdict: exempt}
- name: clean pumped groundwater
  discharge: {town: chicopee-ma, source: pumped_groundwater, pollutants: false}
  expect: {verdict: exempt}
- name: a home sump pump that was there on the day of adoption
  discharge: {town: chicopee-ma, source: sump_pump, pollutants: false, residential: true, installed: 2024-10-01}
  expect: {verdict: exempt}
- name: a foundation drain
  discharge: {town: chicopee-ma, source: foundation_drain}
  expect: {verdict: exempt}
- name: watering a lawn
  discharge: {town: chicopee-ma, source: irrigation}
  expect: {verdict: exempt}
- name: a fundraising car wash
  discharge: {town: chicopee-ma, source: vehicle_washing, purpose: fundraiser}
  expect: {verdict: exempt}
- name: a pool that stood for a week
  discharge: {town: chicopee-ma, source: swimming_pool, chlorine_ppm: 0.9, stood_days: 7, nuisance: false}
  expect: {verdict: exempt}
- name: a little water from a street sweeper
  discharge: {town: chicopee-ma, source: street_sweeper, minor: true}
  expect: {verdict: exempt}
- name: firefighting
  discharge: {town: chicopee-ma, source: firefighting}
  expect: {verdict: exempt}
- name: a dye test after a phone call
  discharge: {town: chicopee-ma, source: dye_test, prior_notice: verbal}
  expect: {verdict: exempt}
- name: a permitted discharge needs no further approval
  discharge: {town: chicopee-ma, source: process_wastewater, npdes_permit: true, in_compliance: true}
  expect: {verdict: exempt}
- name: a discharge approved in writing for safety
  discharge: {town: chicopee-ma, source: dewatering, safety_approval: true}
  expect: {verdict: exempt}
