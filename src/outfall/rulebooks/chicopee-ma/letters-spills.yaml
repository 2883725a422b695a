include: common/letters-spills

letters:
  spill:
    signers: Superintendent
    parts:
      basis:
        text: >-
          Our records show that you are responsible for the spill named above, and that you knew of it or suspected it
          on [time you knew]. This letter sets out what § 231-8 of the City's [ordinance] requires of you, and by when.
      emergency:
        text: >-
          Notify the Fire Department, the Police Department, the Department of Public Works and the Board of Health now.
          You had to tell all four as soon as you knew of the spill, and our records do not show that you told them all.
          If you have, tell us when.
      will_confirm:
        if: {any: [{clock: notify_town, status: [open, overdue]}, {all: [{clock: notify_emergency, status: overdue}, {not: {happened: emergency_notified}}]}]}
        text: >-
          If you give notice in person, by phone or by fax, confirm it in writing within [period to confirm] to the
          Department of Public Works, at [office address].
