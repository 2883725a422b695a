include: [common/requirements, common/facilities]

events:
  equipment_required:
    fields:
      permitted: &permitted {type: flag, label: "Does the facility hold an NPDES permit?", required: true}
  device_installed:
    fields:
      permitted: *permitted
  upkeep_required:
    label: Upkeep of a watercourse required
    action: Require upkeep of the watercourse
    topic: Watercourse
    after: reinspected
    instrument: true
    fields:
      work: {type: text, label: What must be done, required: true, rows: 4}
      done_by: {type: date, label: To be done by, required: true, lies: ahead}
  upkeep_checked:
    label: Watercourse checked
    action: Record a check of the watercourse
    topic: Watercourse
    after: reinspected
    follows: upkeep_required
    field_work: true
    fields:
      done: {type: flag, label: "Has the work been done?", required: true}
  upkeep_withdrawn:
    label: Required upkeep withdrawn
    action: Withdraw the required upkeep
    topic: Watercourse
    after: reinspected
    follows: upkeep_required
    annuls: true

clocks:
  use_practices: {cite: "11"}
  report_once: &reports {cite: 14(a)(1)}
  report_weekly: *reports
  report_monthly: *reports
  report_quarterly: *reports
  report_yearly: *reports
  collect_device: {cite: 10(b)(3)}
  install_equipment: {cite: 10(b)(4)}
  calibrate_equipment: {cite: 10(b)(4)}
  prove_permit: {cite: "9"}
  review_permit_proof: {cite: "9"}
  keep_up_watercourse:
    label: Do the work on the watercourse
    party: respondent
    cite: "12"
    starts: upkeep_required
    due: {field: done_by}
    met_by: {event: upkeep_checked, where: {done: true}}

defects:
  equipment_without_permit:
    label: Equipment can be required only of a permitted facility
    cite: 10(b)(4)
    on: {event: equipment_required, where: {permitted: false}}
    text: The power to require sampling and monitoring equipment reaches only a facility with an NPDES permit.
    remedy: Require monitoring and reports with a notice of violation instead.

warnings:
  device_without_permit:
    label: The right to set up a device reaches only a permitted facility
    cite: 10(b)(3)
    on: {event: device_installed, where: {permitted: false}}
    text: Without an NPDES permit, the device may stay only as long as the owner or operator agrees.
  reports_without_notice:
    label: No notice of violation supports these reports
    cite: 14(a)(1)
    on:
      event: reports_required
      if:
        all:
          - {not: {happened: {event: notice_issued, annulled: false, also: presumed}}}
          - {not: {happened: {event: reports_ended, under: this}}}
    text: Monitoring and reports are something that a notice of violation requires. Issue one that orders them.

tracks:
  practices:
    cite: "11"
    stages:
      permit: {note: Keeping an NPDES stormwater permit for industrial or construction activity counts as compliance.}
  reports: {cite: 14(a)(1)}
  devices: {cite: 10(b)(3)}
  equipment: {cite: 10(b)(4)}
  permit_proof: {cite: "9"}
  watercourse:
    label: Watercourse upkeep
    group: orders
    cite: "12"
    text: Have the owner or lessee clear a watercourse on the property, or repair a private structure along it.
    stages:
      required: {step: upkeep_required, opens: true}
      checked: {step: upkeep_checked, note: "If the work is not done, the next step is a notice of violation."}
      withdrawn: {step: upkeep_withdrawn, optional: true}
    ended: {happened: {event: upkeep_checked, where: {done: true}, under: this}}
