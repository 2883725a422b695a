moments:
  receipt:
    cite: 52.06(B)
    time:
      earliest:
        - {event: notice_served, where: {method: hand}}
        - {count: 3 days, from: {event: notice_served, where: {method: first_class_mail}}}

clocks:
  correct:
    label: Correct the violation
    party: respondent
    cite: 52.06(C)
    starts: notice_served
    once_per: notice_issued
    due: {count: 10 days, from: {moment: receipt}}
    met_by_correction: true
  pay_penalty:
    label: Pay the civil penalty
    party: respondent
    cite: 52.08(F)
    starts: penalty_assessed
    due: {count: 30 days}
    met_by: {event: fine_paid, early: true}
    in_full: fines
  abate: {cite: "52.10"}
  refund_fine: {cite: 52.08(H)}

defects:
  notice_not_served:
    label: The notice was not properly served
    cite: 52.06(B)
    on: {event: notice_served, if: {not: {field: method, is: [hand, first_class_mail]}}}
    text: A notice must be served by hand or by first-class mail.
    remedy: Serve it again in one of those ways.
  penalty_premature:
    label: The penalty is premature
    cite: 52.08(A)
    on: {event: penalty_assessed, if: {not: {happened: notice_served}}}
    text: A civil penalty may be assessed only once a notice has been served.
    remedy: Serve the notice first.
