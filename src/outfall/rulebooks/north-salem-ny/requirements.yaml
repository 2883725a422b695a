include: [common/requirements, common/facilities]

clocks:
  use_practices: {cite: 194-9}
  report_once: &reports {cite: 194-8A(1)(d)}
  report_weekly: *reports
  report_monthly: *reports
  report_quarterly: *reports
  report_yearly: *reports
  collect_device: {cite: 194-12C}
  install_equipment: {cite: 194-12D}
  calibrate_equipment: {cite: 194-12D}
  prove_permit: {cite: 194-11}
  review_permit_proof: {cite: 194-11}

defects:
  permit_not_industrial:
    label: A construction permit does not stand in for the practices
    cite: 194-9C
    on: {event: permit_compliance_accepted, where: {activity: construction}}
    text: Only keeping a SPDES permit for industrial activity counts as compliance.
    remedy: Check the practices themselves, or withdraw them.

warnings:
  reports_without_notice:
    label: No notice of violation supports these reports
    cite: 194-8A(1)(d)
    on:
      event: reports_required
      if:
        all:
          - {not: {happened: {event: notice_issued, annulled: false, also: presumed}}}
          - {not: {happened: {event: reports_ended, under: this}}}
    text: Monitoring and reports are something that a notice of violation requires. Issue one that orders them.

tracks:
  practices:
    cite: 194-9
    stages:
      permit: {cite: 194-9C, note: Keeping a SPDES stormwater permit for industrial activity counts as compliance.}
  reports: {cite: 194-8A(1)(d)}
  devices: {cite: 194-12C}
  equipment: {cite: 194-12D}
  permit_proof: {cite: 194-11}
