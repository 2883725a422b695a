# Last year's draft, whose measures carry over to this year's.
scenes:
  - at: -4 15:00
    do: reports.answer
    who: The stormwater coordinator
    measures:
      education: [Two messages a year to residents., Met. One went out with the tax bill and one at the fair.]
      discharges: [Screen every high-priority outfall in dry weather., Under way. The rest are on the schedule.]
      housekeeping: [Clean each catch basin before its sump is half full., Met on the main roads.]
    words:
      discharge_words: Staff answered each report within two working days, and followed what they found up the pipes.
