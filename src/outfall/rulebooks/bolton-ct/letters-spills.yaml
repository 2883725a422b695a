include: common/letters-spills

letters:
  spill:
    parts:
      basis:
        text: >-
          Our records show that you are responsible for the spill named above, and that you knew of it or suspected it
          on [time you knew]. This letter sets out what § 13 of the Town's [ordinance] requires of you, and by when.
      will_confirm:
        text: >-
          You may tell the [enforcer] or its designee in person, or by phone, e-mail or fax. If you do so in person or by
          phone, mail written confirmation within [period to confirm] to [office address].
