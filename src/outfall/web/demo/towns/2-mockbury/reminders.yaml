scenes: [{at: -30 08:00, do: reminders.set_up}]
