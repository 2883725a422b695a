- name: an explicit exemption takes a flow out of the ordinance
  discharge: {town: bolton-ct, source: other, pollutants: true, explicit_exemption: true}
  expect: {verdict: exempt}
- name: a clean flow through an undocumented commercial connection
  discharge: {town: bolton-ct, source: other, pollutants: false, undocumented_connection: true}
  expect: {verdict: prohibited}
- name: a spring is on the list
  discharge: {town: bolton-ct, source: spring}
  expect: {verdict: exempt}
- name: a discharge approved in writing for safety
  discharge: {town: bolton-ct, source: dewatering, pollutants: true, safety_approval: true}
  expect: {verdict: exempt}
- name: a dye test needs more than a phone call
  discharge: {town: bolton-ct, source: dye_test, prior_notice: verbal}
  expect: {verdict: prohibited}
- name: a permitted discharge with written approval
  discharge: {town: bolton-ct, source: process_wastewater, npdes_permit: true, in_compliance: true, written_approval: true}
  expect: {verdict: exempt}
