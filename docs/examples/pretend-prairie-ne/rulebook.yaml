# A made-up city. README.md has its ordinance, which is not law anywhere.
format: 1
id: pretend-prairie-ne

include: [calendars/us, common/enforcement, common/deemed-service, common/letters]

town:
  name: City of Pretend Prairie
  short_name: Pretend Prairie
  state: NE
  time_zone: America/Chicago
  department: Engineering Department
  location: {lat: 41.5, lon: -99.5, radius_miles: 3}

ordinance:
  title: Storm Drain Ordinance
  effective: 2024-01-01
  notes:
    - This ordinance is made up.

titles:
  enforcer: {title: City Engineer, cite: "52.03"}
  appeals: {title: City Council, cite: 52.07(B)}

calendar:
  cite: "52.02"
  without: Columbus Day
  also:
    - {name: Arbor Day, month: 4, weekday: friday, nth: -1}
    - {name: Day after Thanksgiving, month: 11, weekday: thursday, nth: 4, plus_days: 1}

# The ordinance says that every period moves off a closed day, so there is no reading to choose.
counting:
  moves: {respondent: {all: []}, town: {all: []}}
readings:
  closed_days: null

violations:
  illegal_discharge:
    label: Illegal discharge
    cite: 52.04(A)
    text: Nothing but stormwater may be put into a storm drain.
  illicit_connection:
    label: Illicit connection
    cite: 52.04(C)
    text: No drain for sewage or wastewater may be connected to a storm drain.

remedies:
  cease: {label: Stop the discharge, cite: 52.06(A), text: Stop the discharge.}
  disconnect: {label: Remove the connection, cite: 52.06(A), text: Remove the connection to the storm drain.}
  restore: {label: Clean up, cite: "52.10", text: Clean up the pollution., needs_deadline: true}
