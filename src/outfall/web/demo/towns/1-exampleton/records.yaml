scenes:
  - {at: -10 09:00, do: records.make, case: appeal, purpose: Hearing on the request for review}
  - at: -7 14:00
    do: records.misfile
    case: oil
    photo: "#b0527a"
    sealed: -7 14:30
    reason: A personal photo was picked from the phone by mistake. It has nothing to do with this case.
  - {at: -5 11:00, do: records.release, case: oil, to: "Nell Newsprint, The Exampleton Fable"}
