# A made-up town with a made-up ordinance, in the shape that most illicit-discharge ordinances have.
# Every section number, period and amount in this folder is invented. None of it is law anywhere.
format: 1
id: starter

# Shared parts, which the town's own files are laid over. The guide says what each brings and needs.
include: [common/enforcement, common/letters]

town:
  name: Town of Anytown
  short_name: Anytown
  state: ZZ                       # The two-letter postal code.
  time_zone: America/Chicago
  department: Department of Public Works
  # location: {lat: 44.0, lon: -93.0, radius_miles: 4}   # Roughly. The map opens here.

ordinance:
  title: Illicit Discharge Ordinance
  effective: 2020-01-01
  notes:
    - This ordinance is made up.

titles:
  enforcer: {title: Director of Public Works, cite: "3"}
  delegate: {title: Designee of the Director of Public Works, cite: "3"}
  appeals: {title: Board of Appeals, cite: 8(a)}

# If Outfall has your state's calendar, delete this and add it to include, like calendars/ny.
calendar:
  cite: The town's list of holidays
  on_saturday: friday
  on_sunday: monday
  holidays:
    - {name: "New Year's Day", month: 1, day: 1}
    - {name: Memorial Day, month: 5, weekday: monday, nth: -1}
    - {name: Independence Day, month: 7, day: 4}
    - {name: Labor Day, month: 9, weekday: monday, nth: 1}
    - {name: Thanksgiving Day, month: 11, weekday: thursday, nth: 4}
    - {name: Christmas Day, month: 12, day: 25}

# These two come from common/enforcement, and need only your section and reason.
readings:
  closed_days:
    cite: 6(b), 8(a)
    reason: The ordinance does not say what happens when a period ends on a day when the offices are shut.
  returned_mail: {cite: 6(a)}

violations:
  illegal_discharge:
    label: Illegal discharge
    cite: 4(a)
    text: Only stormwater and exempt flows may go into the storm drains.
  illicit_connection:
    label: Illicit connection
    cite: 4(c)
    text: No pipe or drain that carries anything else may be connected to the storm drains.
  spill_not_reported:
    label: Not reporting a spill
    cite: "5"
    text: Whoever is responsible for a spill must contain it and report it in time.

remedies:
  cease: {label: Stop the discharge, cite: 6(a), text: Stop the discharge or practice at once.}
  disconnect: {label: Remove the connection, cite: 6(a), text: Remove the connection to the storm drains.}
  restore:
    label: Clean up and restore
    cite: 6(c)
    text: Clean up the pollution, and restore any property that it harmed.
    needs_deadline: true          # A notice that orders it must set a date.
