moments:
  receipt: {cite: 6(b)}           # From common/enforcement: delivery by hand, or the day that the mail arrived.

clocks:
  correct:
    label: Correct the violation
    party: respondent
    cite: 6(b)
    starts: notice_served
    once_per: notice_issued       # Serving the same notice again starts no second clock.
    due: {count: 10 days, from: {moment: receipt}}
    met_by_correction: true
  pay_fine:
    label: Pay the fine
    party: respondent
    cite: 7(c)
    starts: citation_served
    once_per: citation_issued
    due: {count: 30 days}         # Counted from the step that starts it.
    met_by: {event: fine_paid, early: true}
    in_full: fines
  abate: {cite: 6(c)}             # These two come from common/enforcement.
  refund_fine: {cite: 8(c)}

# A step with a defect does not stand. Staff are warned before they take it.
defects:
  notice_not_served:
    label: The notice was not properly served
    cite: 6(a)
    on: {event: notice_served, if: {not: {field: method, is: [hand, certified_mail]}}}
    text: A notice must be served by hand or by certified mail.
    remedy: Serve it again in one of those ways.
  citation_premature:
    label: The citation is premature
    cite: 7(a)
    on:
      event: citation_issued
      # While the notice has not been received the clock has no end, and a test against it is neither true nor false.
      # "No such step happened" is true then too.
      if: {not: {happened: {event: citation_issued, above: this, if: {time: this, after: {clock: correct}}}}}
    text: A citation may be issued only after the time to correct the violation is over.
    remedy: Wait until the notice has been received and that time has run out.
    stands_from: {end_of: {clock: correct}}
