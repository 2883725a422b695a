# Section 13. It gives no phone number.

events:
  spill_call_made:
    fields:
      agency:
        choices: {dispatch: Emergency dispatch, selectmen: Board of Selectmen or its designee}

clocks:
  call_dispatch: {cite: "13"}
  contain_spill: {cite: "13"}
  clean_up_spill: {cite: "13"}
  finish_cleanup: {cite: "13"}

warnings:
  spill_record_lacking: {cite: "13"}

spills:
  cite: "13"
  office: selectmen
  agencies:
    selectmen: {label: Board of Selectmen or its designee}
  duties:
    notify:
      clock: notify_town
      text: Notify the Board of Selectmen or its designee by [due], in person or by phone, e-mail or fax.
    confirm:
      clock: confirm_in_writing
      text: If this call is your notice, mail written confirmation to the Board of Selectmen or its designee by [due].
