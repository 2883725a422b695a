include: common/court

lists:
  actions: {injunction: Injunction, civil: Civil action against a nuisance, prosecution: Criminal prosecution}

clocks:
  await_counsel: &sections {cite: "16, 18, 19"}
  attend_court: *sections
  obey_court: {cite: "16, 18"}

tracks:
  court: *sections
