scenes:
  - at: -1 17:15
    do: portal.send
    case: manure
    event: response_received
    sender: Uma Unicorn
    message: We will move the pile behind the barn this week, onto a covered concrete pad.
    photo: "#5d4426"
