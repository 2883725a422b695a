include: common/letters-spills

letters:
  spill:
    signers: Highway Superintendent  # 194-3
    parts:
      basis:
        text: >-
          Our records show that you are responsible for the spill named above, and that you knew of it or suspected it
          on [time you knew]. This letter sets out what § 194-13 of the Town's [ordinance] requires of you, and by when.
      emergency:
        text: >-
          Call emergency dispatch and the NYSDEC Spill Hotline, 1-800-457-7362, now. You had to do so as soon as you knew
          of the spill, and we have no record that you did. If you have called, tell us when.
      will_confirm:
        text: >-
          Tell us in person, or by phone or fax; e-mail does not count. If you do so in person or by phone, mail written
          confirmation within [period to confirm] to [office address].
