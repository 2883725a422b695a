scenes:
  - {at: -1 16:00, do: residents.reports}
