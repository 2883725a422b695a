include: common/approvals

lists:
  approvals_on_request: {safety: Safety approval, exemption: Explicit exemption}

events:
  safety_approval_given:
    fields:
      reasons: {label: The imminent harm to life or property}
  contributor_found:
    label: Found to be a substantial contributor of pollutants
    action: Find a source to be a substantial contributor
    fields:
      found_by: {type: choice, label: Who made the finding, required: true, choices: {town: The town, state: NYSDEC}}
  reduction_plan_filed:
    label: Plan for reducing pollutants filed
    action: File a plan for reducing pollutants
    topic: Advance notices and approvals
    help: The day the town received it.
    after: discharge_permit_filed
    presumed: false
    fields:
      source: {type: choice, label: Source of the water, choices: discharge_sources, help: "If none is stated, it covers every exempt discharge from the property."}
      conditions: {type: text, label: What the plan requires, required: true, rows: 3}
      starts: {type: date, label: First day, help: Leave empty for the day it was received.}
      until: {type: date, label: Last day, lies: ahead, earliest: {field: starts}, help: Leave empty if it has no end.}
  approval_revoked: {follows: [safety_approval_given, exemption_granted, permit_discharge_approved]}
  filing_ended: {follows: [dye_test_noticed, discharge_permit_filed, reduction_plan_filed, approval_requested]}

clocks:
  answer_request:
    cite: 194-4, 194-6A(2)
    met_by: {event: [safety_approval_given, exemption_granted, approval_denied], under: this}
  dye_test_day: {cite: 194-6A(3)}
  safety_approval_term: {cite: 194-6A(2)}
  discharge_permit_term: {cite: 194-6A(4)}
  exemption_term: {cite: 194-4}
  finding_term: {cite: 194-6A(1)}
  reduction_plan_term:
    label: Plan for reducing pollutants expires
    party: town
    kind: term
    cite: 194-6A(1)
    starts: {event: reduction_plan_filed, if: {field: until, stated: true}}
    due: {field: until}
    moot_by: {event: filing_ended, under: this}

defects:
  dye_notice_late: {cite: 194-6A(3)}

approvals:
  dye_test:
    cite: 194-6A(3)
    text: Someone tells the operator that they will put dye in a drain. A call will do, if it comes before the test.
    caveat: The test must also comply with state and local laws.
    usual: {method: phone}
  safety:
    cite: 194-6A(2)
    text: The operator approves a discharge in writing, to protect life or property from imminent harm or damage.
    caveat: The approval does not establish compliance with any other law or requirement.
  permit:
    label: SPDES permit
    cite: 194-6A(4)
    text: A discharge under a SPDES permit, waiver or order. It also needs written approval to use the storm sewers.
    caveat: It exempts the discharge only while the discharger is in full compliance, and only with the written approval.
  exemption:
    cite: 194-4
    text: An authorized enforcement agency takes water from a property out of the law.
  contributor:
    label: Finding of substantial contribution
    cite: 194-6A(1)
    text: A listed source loses its exemption once NYSDEC or the town finds it a substantial contributor of pollutants.
    usual: {found_by: town}
  reduction_plan:
    label: Plan for reducing pollutants
    cite: 194-6A(1)
    text: A discharge on the exempt list must follow a suitable plan for reducing pollutants.
    event: reduction_plan_filed
    holder: Whose plan is it?
    excuses: false
    expected:
      cite: 194-6A(1)
      text: No plan for reducing pollutants is in force for this source here. The law asks that one be followed, not that it be filed.
    ended_by: filing_ended
