# The federal holidays. Inauguration Day, which is kept only in and around Washington, is left out.
calendar:
  cite: 5 U.S.C. § 6103
  on_saturday: friday
  on_sunday: monday
  holidays:
    - {name: "New Year's Day", month: 1, day: 1}
    - {name: "Martin Luther King Jr. Day", month: 1, weekday: monday, nth: 3}
    - {name: "Washington's Birthday", month: 2, weekday: monday, nth: 3}
    - {name: "Memorial Day", month: 5, weekday: monday, nth: -1}
    - {name: "Juneteenth", month: 6, day: 19, from_year: 2021}
    - {name: "Independence Day", month: 7, day: 4}
    - {name: "Labor Day", month: 9, weekday: monday, nth: 1}
    - {name: "Columbus Day", month: 10, weekday: monday, nth: 2}
    - {name: "Veterans Day", month: 11, day: 11}
    - {name: "Thanksgiving Day", month: 11, weekday: thursday, nth: 4}
    - {name: "Christmas Day", month: 12, day: 25}
