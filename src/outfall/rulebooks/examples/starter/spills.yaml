include: [common/spills, common/letters-spills]

readings:
  oil:
    cite: "5"
    reason: The section does not say whether oil is a hazardous material.
    options:
      hazardous: Oil is a hazardous material, so emergency services must be called at once.
      nonhazardous: Oil is not a hazardous material, so only the town must be told.

events:
  spill_call_made:
    fields:
      agency:
        choices: {dispatch: Emergency dispatch, office: Department of Public Works}

# common/spills sets the three periods below. They are repeated here, to be held against the ordinance.
clocks:
  notify_town: {cite: "5", due: {count: 1 business day}}
  confirm_in_writing: {cite: "5", due: {count: 3 business days}}
  keep_record: {cite: "5", due: {count: 3 years}}
  notify_emergency: {cite: "5"}
  call_dispatch: {cite: "5"}
  contain_spill: {cite: "5"}
  clean_up_spill: {cite: "5"}
  finish_cleanup: {cite: "5"}

spills:
  cite: "5"
  office: office
  agencies:
    office: {label: Department of Public Works}
