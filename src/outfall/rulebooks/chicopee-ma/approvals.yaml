include: common/approvals

lists:
  approvals_on_request: {safety: Safety approval, obstruction: Approval to obstruct}

events:
  permit_discharge_approved: null
  exemption_granted: null
  safety_approval_given:
    fields:
      reasons: {label: "Why health, safety, welfare or the environment requires it"}
      starts: {lies: ahead}  # 231-7D(17) asks for approval in advance.
  obstruction_approved:
    label: Obstruction approved in writing
    action: Approve an obstruction
    topic: Advance notices and approvals
    help: The date on the writing.
    after: safety_approval_given
    follows: approval_requested
    presumed: false
    fields:
      subject: {type: text, label: The obstruction that is approved, required: true, rows: 2}
      starts: {type: date, label: First day, lies: ahead, help: Leave empty for the date of the writing.}
      until: {type: date, label: Last day, lies: ahead, earliest: {field: starts}, help: Leave empty if it has no end.}
      conditions: {type: text, label: Conditions, rows: 3}
  approval_revoked: {follows: [safety_approval_given, obstruction_approved]}
  filing_ended: {follows: [dye_test_noticed, discharge_permit_filed, approval_requested]}

clocks:
  answer_request:
    cite: 231-7C, D(17)
    met_by: {event: [safety_approval_given, obstruction_approved, approval_denied], under: this}
  dye_test_day: {cite: 231-7D(15)}
  safety_approval_term: {cite: 231-7D(17)}
  discharge_permit_term: {cite: 231-7D(16)}
  exemption_term: null
  finding_term: {cite: 231-7D}
  obstruction_term:
    label: Approval to obstruct expires
    party: town
    kind: term
    cite: 231-7C
    starts: {event: obstruction_approved, if: {field: until, stated: true}}
    due: {field: until}
    moot_by: {event: approval_revoked, under: this}

defects:
  dye_notice_late: {cite: 231-7D(15)}

approvals:
  dye_test:
    cite: 231-7D(15)
    text: Someone tells Public Works that they will put dye in a drain. A call will do, if it comes before the test.
    usual: {method: phone}
  safety:
    cite: 231-7D(17)
    text: Public Works approves a discharge in writing beforehand, to protect health, safety, welfare or the environment.
  permit:
    label: NPDES permit
    cite: 231-7D(16)
    text: A discharge under an NPDES permit, waiver or order. This is not the city's own stormwater discharge permit.
    caveat: It exempts the discharge only while that is in full compliance with the permit and the law.
    answers:
      - {fact: npdes_permit, is: true}
      - {fact: in_compliance, is: true, on: {event: &checks [discharge_permit_filed, permit_compliance_checked], where: {complies: true}}}
      - {fact: in_compliance, is: false, on: {event: *checks, where: {complies: false}}}
    updated_by: null
  exemption: null
  contributor:
    label: Finding of significant contribution
    cite: 231-7D
    text: A source that is a significant contributor of a pollutant loses its exemption.
  obstruction:
    label: Approval to obstruct
    cite: 231-7C
    text: The Superintendent or an agent approves, in writing beforehand, blocking or interfering with the storm drains.
    event: obstruction_approved
    holder: Who may obstruct the drain?
    violation: obstruction
    requested_by: {event: approval_requested, where: {approval: obstruction}}
    denied_by: approval_denied
    ended_by: approval_revoked
