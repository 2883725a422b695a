scenes:
  - at: -4 15:00
    do: reports.answer
    words:
      discharge_words: The town inspected the monitoring locations nearest the reservoir, and sampled each one that flowed.
