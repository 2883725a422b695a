include: common/approvals

lists:
  approvals_on_request: {safety: Safety approval, exemption: Explicit exemption}

events:
  contributor_found: null
  finding_rescinded: null
  approval_revoked: {follows: [safety_approval_given, exemption_granted, permit_discharge_approved]}
  filing_ended: {follows: [dye_test_noticed, discharge_permit_filed, approval_requested]}

clocks:
  answer_request:
    cite: 3, 7(1)(b)
    met_by: {event: [safety_approval_given, exemption_granted, approval_denied], under: this}
  dye_test_day: {cite: 7(1)(c)}
  safety_approval_term: {cite: 7(1)(b)}
  discharge_permit_term: {cite: 7(1)(d)}
  exemption_term: {cite: "3"}
  finding_term: null

defects:
  dye_notice_late: {cite: 7(1)(c)}
  dye_notice_not_written:
    label: The notice was not in writing
    cite: 7(1)(c)
    on: {event: dye_test_noticed, where: {method: [phone, in_person]}}
    text: Notice of a dye test must be given in writing.
    remedy: Ask them to send an e-mail, a fax or a letter before the test, and file that.

approvals:
  dye_test:
    cite: 7(1)(c)
    text: Someone tells the town that they will put dye in a drain. It must be in writing, and come before the test.
  safety:
    cite: 7(1)(b)
    text: The town specifies in writing that a discharge is needed to protect public health and safety.
  permit:
    label: NPDES permit
    cite: 7(1)(d)
    text: A discharge under an NPDES permit, waiver or order. It also needs written approval to use the storm drains.
    caveat: It exempts the discharge only while the discharger is in full compliance, and only with the written approval.
  exemption:
    cite: "3"
    text: The Board of Selectmen or its designee takes water from a property out of the ordinance.
  contributor: null
