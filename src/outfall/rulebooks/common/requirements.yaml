# Practices and monitoring reports that a town requires of one person. No ordinance here sets a period, so staff do.

events:
  practices_required:
    label: Practices required
    action: Require practices
    topic: Required practices
    after: reinspected
    instrument: true
    fields:
      practices: {type: text, label: Practices, required: true, rows: 5}
      done_by: {type: date, label: To be in place by, required: true, lies: ahead}
  practices_reported:
    label: Practices reported to be in place
    action: Record their word that the practices are in place
    topic: Required practices
    after: reinspected
    follows: practices_required
  practices_checked:
    label: Practices checked
    action: Record a check of the practices
    topic: Required practices
    after: reinspected
    follows: practices_required
    field_work: true
    fields:
      in_place: {type: flag, label: "Are they all in place?", required: true}
    suggest:
      any:
        - happened: {event: practices_reported, if: {not: {happened: {event: practices_checked, order: after}}}}
        - all:
            - {clock: use_practices, status: overdue}
            - {not: {happened: {event: practices_checked, if: {time: this, after: {clock: use_practices}}}}}
  practices_withdrawn:
    label: Required practices withdrawn
    action: Withdraw the required practices
    topic: Required practices
    after: reinspected
    follows: practices_required
    annuls: true

  reports_required:
    label: Monitoring reports required
    action: Require monitoring reports
    topic: Monitoring
    after: reinspected
    fields:
      monitoring: {type: text, label: What to monitor and report, required: true, rows: 3}
      first_due: {type: date, label: First report due, required: true, lies: ahead}
      frequency:
        type: choice
        label: How often
        required: true
        choices: {once: Once only, weekly: Every week, monthly: Every month, quarterly: Every three months, yearly: Every year}
  report_received:
    label: Monitoring report received
    action: Record a monitoring report
    topic: Monitoring
    help: It counts for the oldest report still owed. Attach a corrected copy to a note, or it will count for the next.
    after: reinspected
    follows: reports_required
    fields:
      results: {type: text, label: What it shows, rows: 2}
  reports_ended:
    label: Monitoring reports no longer required
    action: End the monitoring reports
    topic: Monitoring
    help: Reports that are still owed, overdue ones too, are then no longer needed.
    after: reinspected
    follows: reports_required

  device_installed:
    label: Monitoring device set up
    action: Record setting up a device
    topic: Monitoring
    help: A sampler, meter or other device of the town's own.
    after: reinspected
    field_work: true
    fields:
      device: {type: text, label: Device and where it is, required: true}
      collect_by: {type: date, label: To be collected by, lies: ahead}
  device_read:
    label: Monitoring device read
    action: Record a reading or sample
    topic: Monitoring
    after: reinspected
    follows: device_installed
    field_work: true
    fields:
      results: {type: text, label: What it shows, required: true, rows: 2}
  device_removed:
    label: Monitoring device removed
    action: Record removing the device
    topic: Monitoring
    after: reinspected
    follows: device_installed
    field_work: true

clocks:
  use_practices:
    label: Put the required practices in place
    party: respondent
    starts: practices_required
    due: {field: done_by}
    met_by:
      - {event: practices_reported, if: {not: {happened: {event: practices_checked, where: {in_place: false}, order: after}}}}
      - {event: practices_checked, where: {in_place: true}}
  report_once: &report
    label: Send the monitoring report
    party: respondent
    starts: {event: reports_required, where: {frequency: once}}
    due: {field: first_due}
    met_by: {event: report_received, under: this}
    moot_by: {event: reports_ended, under: this}
  report_weekly: {<<: *report, label: Send the weekly monitoring report, every: 7 days, starts: {event: reports_required, where: {frequency: weekly}}}
  report_monthly: {<<: *report, label: Send the monthly monitoring report, every: 1 month, starts: {event: reports_required, where: {frequency: monthly}}}
  report_quarterly: {<<: *report, label: Send the quarterly monitoring report, every: 3 months, starts: {event: reports_required, where: {frequency: quarterly}}}
  report_yearly: {<<: *report, label: Send the yearly monitoring report, every: 1 year, starts: {event: reports_required, where: {frequency: yearly}}}
  collect_device:
    label: Collect the monitoring device
    party: town
    starts: {event: device_installed, if: {field: collect_by, stated: true}}
    detail: device
    due: {field: collect_by}
    met_by: {event: device_removed, under: this}

tracks:
  practices:
    label: Required practices
    group: orders
    text: Require best management practices by a date, then check that they are in place.
    stages:
      required: {step: practices_required, opens: true, note: The letter offers the practices that are kept under Settings.}
      reported: {step: practices_reported, optional: true, note: A later check that finds them lacking cancels this.}
      checked: {step: practices_checked}
      withdrawn: {step: practices_withdrawn, optional: true}
    ended: {happened: {event: practices_checked, where: {in_place: true}, under: this}}
  reports:
    label: Monitoring reports
    group: orders
    text: Require monitoring and analysis, with one report or with reports that fall due until you end them.
    stages:
      required: {step: reports_required, opens: true}
      received: {step: report_received, note: Each further report is listed once the date of the one before it has passed.}
      ended: {step: reports_ended, optional: true}
    ended:
      any:
        - {happened: {event: reports_ended, under: this}}
        - {field: frequency, is: once}
  devices:
    label: Monitoring with your own devices
    group: entry
    text: Keep track of a sampler or meter that you set up on the site, and of what it shows.
    stages:
      installed: {step: device_installed, opens: true, note: Going onto private land to set it up is an entry. Record that too.}
      read: {step: device_read, optional: true}
      removed: {step: device_removed}
    ended: {happened: {event: device_removed, under: this}}
