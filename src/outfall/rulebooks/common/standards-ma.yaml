# The Massachusetts Stormwater Standards on rates of runoff, and those that only a person can check.
# The Handbook itself was not at hand, so each figure says how far it was checked. A town may cite its own section.
standards:
  peak_rate_10yr:
    label: Peak rate, 10-year storm (state Standard 2)
    cite: Massachusetts Stormwater Standard 2
    text: In the 10-year storm of 24 hours, the proposed peak is at or below the existing one at every design point.
    state: true
    topic: rates
    check: peak_rate
    figures:
      storm_years: {value: 10, status: second-hand, source: "Massachusetts Stormwater Handbook (2008), Standard 2"}
    notes: &redevelopment
      kind: [redevelopment, roadway_maintenance]
      text: The state asks redevelopment to meet this standard only as far as is practicable (Standard 7; unverified). That is the reviewer's to weigh.
  flooding_100yr:
    label: Flooding off the site, 100-year storm (state Standard 2)
    cite: Massachusetts Stormwater Standard 2
    text: In the 100-year storm of 24 hours, the project adds no flooding off the site.
    state: true
    topic: rates
    check: flooding
    figures:
      storm_years: {value: 100, status: second-hand, source: "Massachusetts Stormwater Handbook (2008), Standard 2"}
    notes: *redevelopment
  other_state_standards:
    label: The other state standards and the MS4 permit
    cite: Massachusetts Stormwater Standards
    text: The project meets the rest of the Massachusetts Stormwater Standards, the Handbook and the MS4 permit.
    state: true
    topic: design
    check: judgment
    notes: {text: Outfall computes none of these. They are judged from the engineer's stamped checklist and the Handbook.}
