scenes:
  - at: -1 18:40
    do: portal.send
    case: condominium_basin
    event: repair_completed
    sender: Toni Trustee
    message: The outlet is clear, and the bank beside it is rebuilt and seeded.
    photo: "#8fa58a"
