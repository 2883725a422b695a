scenes:
  - {at: -165 16:00, do: letters.sign, cases: [old_oil]}
  - at: -100 09:00
    do: letters.reword
    letter: notice
    part: contact
    text: >-
      Most of these problems are simple to fix, and we will gladly walk the site with you. Reach the [department] at
      [contact], and mention case [case number].
  - at: -100 09:15
    do: letters.reword
    letter: notice
    after: review
    heading: Why this matters
    text: The storm drains of the [town] run untreated into Makebelieve Brook, and from there to the town beach.
  - {at: -36 16:00, do: letters.sign, cases: [appeal]}
