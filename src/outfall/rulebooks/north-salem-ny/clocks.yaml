moments:
  receipt: {cite: 194-8C(2)}

clocks:
  mail_notice:
    label: Mail the notice
    party: town
    cite: 194-8C(1)
    starts: violation_found
    due: {count: 5 days}
    met_by: notice_served
  file_notice:
    label: File the notice with the Town Clerk
    party: town
    cite: 194-8C(1)
    starts: violation_found
    due: {count: 5 days}
    met_by: notice_filed
  respond:
    label: Respond in writing with the intended remedy
    party: respondent
    cite: 194-8C(2)
    starts: [notice_served, notice_received]
    once_per: notice_issued
    due: {count: 5 days, from: {moment: receipt}}
    no_date: The 5 days start when the notice is received, and receipt is never presumed.
    met_by: {event: response_received, early: true}
  submit_correction_plan:
    label: Submit detailed plans for the remedy
    party: respondent
    cite: 194-8C(3)
    starts: [notice_served, notice_received]
    once_per: notice_issued
    due: {count: 21 days, from: {moment: receipt}}
    no_date: The 21 days start when the notice is received, and receipt is never presumed.
    met_by: {event: correction_plan_received, early: true}
  abate: {cite: 194-8A(2), moot_by: {event: remedy_authorized, where: {replaces: true}}}
  complete_plan:
    label: Complete the authorized remedy
    party: respondent
    cite: 194-8C(7)
    starts: remedy_authorized
    due: {field: until}
    met_by_correction: true
    moot_by: {event: remedy_authorized, where: {replaces: true}, order: after, shared: true}
  appeal:
    label: Appeal to the Town Board
    party: respondent
    kind: right
    cite: 194-14
    starts: notice_issued
    due: {count: 15 days}
    met_by: appeal_filed
  hold_hearing:
    label: Hear the appeal
    party: town
    cite: 194-14
    starts: appeal_filed
    due: {count: 30 days}
    met_by: hearing_held
  file_decision:
    label: File the decision with the Town Clerk
    party: town
    cite: 194-14
    starts: appeal_decided
    due: {count: 5 days}
    met_by: decision_filed
    survives: true
  mail_decision:
    label: Send the decision by certified mail
    party: town
    cite: 194-14
    starts: appeal_decided
    due: {count: 5 days}
    met_by: decision_mailed
    survives: true
  correct_after_appeal:
    label: Correct the violation after the appeal
    party: respondent
    cite: 194-15A
    starts: {event: appeal_decided, where: {outcome: affirmed}}
    due: {count: 5 business days}
    met_by_correction: true
  refund_fine: {cite: 194-14, once_per: notice_issued}
  update_program:
    label: Update the stormwater program for the TMDL
    party: town
    cite: 194-3
    starts: tmdl_approved
    due: {count: 6 months}
    met_by: program_updated
  # The other three special conditions set no time.
  meet_earlier_tmdl:
    label: Change the stormwater program to reach the older TMDL's reduction
    party: town
    cite: 194-3
    starts: earlier_tmdl_found
    met_by: program_updated
  meet_standards:
    label: Do all that is needed for the town's discharges to meet the standard
    party: town
    cite: 194-3
    starts: standards_notice_received
    met_by: standards_actions_taken
  hold_pollutant:
    label: Allow no increase of the listed pollutant
    party: town
    cite: 194-3
    starts: listed_water_found
    met_by: listed_water_ended
  notify_emergency: {cite: 194-13}
  notify_town: {cite: 194-13}
  confirm_in_writing: {cite: 194-13}
  keep_record: {cite: 194-13}
