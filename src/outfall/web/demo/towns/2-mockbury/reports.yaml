# Last year's report, filed. Its words carry over to this year's.
scenes:
  - at: -1 17:30
    do: reports.answer
    words:
      discharge_words: The city screened its problem outfalls first, and traced each discharge that it found to a property.
      construction_words: Each permitted site was inspected before work began and while the soil was open.
      education_words: Messages went to residents and businesses, on pet waste, leaves and road salt.
      mapping_words: All known outfalls are mapped. The pipes in the older streets are still being checked.
      next_words: Screen the remaining low-priority outfalls, and train the highway crew to spot discharges.
    overrides:
      basins_cleaned: [412, The contractor's final invoice lists 412 basins. Its daily sheets were lost.]
    file: yes
