- name: an explicit exemption takes a flow out of the law
  discharge: {town: north-salem-ny, source: other, pollutants: true, explicit_exemption: true}
  expect: {verdict: exempt}
- name: a sump pump is on the list
  discharge: {town: north-salem-ny, source: sump_pump}
  expect: {verdict: exempt}
- name: a discharge approved in writing to protect property
  discharge: {town: north-salem-ny, source: dewatering, pollutants: true, safety_approval: true}
  expect: {verdict: exempt}
- name: a phone call is enough before a dye test
  discharge: {town: north-salem-ny, source: dye_test, prior_notice: verbal}
  expect: {verdict: exempt}
- name: a permitted discharge with written approval
  discharge: {town: north-salem-ny, source: process_wastewater, npdes_permit: true, in_compliance: true, written_approval: true}
  expect: {verdict: exempt}
