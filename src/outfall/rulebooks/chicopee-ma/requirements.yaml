# The Superintendent requires these by a written order (231-14B(1)), so each falls with its order and may go to a hearing.
include: common/requirements

events:
  practices_required: {follows: order_issued}
  reports_required: {follows: order_issued}

clocks:
  use_practices: {cite: "231-13B, 231-14B(1)"}
  report_once: &reports {cite: 231-14B(1)(c)}
  report_weekly: *reports
  report_monthly: *reports
  report_quarterly: *reports
  report_yearly: *reports
  collect_device: {cite: 231-25}

warnings:
  required_without_order:
    label: No order is on record for this requirement
    cite: 231-13C(2), 231-14B(1)
    on:
      event: [practices_required, reports_required, nuisance_notice_issued]
      if: {not: {happened: {event: order_issued, above: this}}}
    text: The time to ask for a hearing runs from service of the order. Record the order, on or before this date, and its service.

tracks:
  practices:
    cite: 231-13B, 231-14B(1)
    text: Order compliance with the Superintendent's regulations by a date, then check that the practices are in place.
    stages:
      required:
        step: {event: [practices_required, order_issued], if: {happened: {event: practices_required, under: this}}}
        note: The order offers the regulations that are kept under Settings.
      withdrawn:
        step:
          event: [order_withdrawn, practices_withdrawn]
          if: {happened: {event: order_issued, above: this, if: {happened: {event: practices_required, under: this}}}}
  reports:
    cite: 231-14B(1)(c)
    stages:
      required:
        step: {event: [reports_required, order_issued], if: {happened: {event: reports_required, under: this}}}
      withdrawn:
        step: {event: order_withdrawn, if: {happened: {event: order_issued, above: this, if: {happened: {event: reports_required, under: this}}}}}
        optional: true
    ended:
      any:
        - {happened: {event: reports_ended, under: this}}
        - {happened: {event: reports_required, where: {frequency: once}, under: this}}
  devices: {cite: 231-25}
