# Section 194-13. It names the state's hotline, with its number, where it speaks of emergency dispatch.

events:
  spill_call_made:
    fields:
      agency:
        choices: {dispatch: Emergency dispatch, hotline: NYSDEC Spill Hotline, operator: Stormwater Management System Operator}

clocks:
  call_dispatch: {cite: 194-13}
  call_hotline:
    label: Call the NYSDEC Spill Hotline
    cite: 194-13
    party: town
    kind: at_once
    starts:
      event: spill_reported
      if:
        happened: &first_urgent
          event: [spill_reported, spill_identified]
          under: this
          if: &urgent
            any:
              - {field: material, is: [hazardous, unknown]}
              - {all: [{field: material, is: oil}, {reading: oil, is: hazardous}]}
    due: {count: 0 hours, from: *first_urgent}
    met_by: {event: spill_call_made, where: {agency: hotline, result: [reached, already_knew]}}
    moot_by:
      event: spill_identified
      if: {all: [{not: {happened: {event: spill_identified, repeats: this, order: after}}}, {not: *urgent}]}
    note: The law puts this call on the person responsible. The town makes sure that it is made.
  contain_spill: {cite: 194-13}
  clean_up_spill: {cite: 194-13}
  finish_cleanup: {cite: 194-13}

warnings:
  spill_record_lacking: {cite: 194-13}

spills:
  cite: 194-13
  office: operator
  agencies:
    hotline: {label: NYSDEC Spill Hotline, phone: 1-800-457-7362, clock: call_hotline}
    operator: {label: Stormwater Management System Operator}
  duties:
    emergency:
      clock: notify_emergency
      text: Call emergency dispatch and the NYSDEC Spill Hotline, 1-800-457-7362, yourself at once.
    notify:
      clock: notify_town
      text: Notify the Town by [due], in person or by phone or fax. E-mail does not count.
    confirm:
      clock: confirm_in_writing
      text: If this call is your notice, mail written confirmation to the Town by [due].
