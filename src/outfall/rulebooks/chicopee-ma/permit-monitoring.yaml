# Self-monitoring (231-9C(2)(d)). The chapter sets no pollutant, limit or frequency: each permit does.

events:
  monitoring_required:
    label: Self-monitoring required
    action: Add a pollutant to monitor
    topic: Self-monitoring
    help: The day it was set. For a permit from paper, give today, and its next report as the first.
    after: permit_issued
    follows: permit_issued
    fields:
      pollutant: {type: text, label: Pollutant, required: true}
      location: {type: text, label: Sampling place, required: true}
      frequency:
        type: choice
        label: How often
        required: true
        choices: {weekly: Weekly, every_two_weeks: Every two weeks, monthly: Monthly, quarterly: Quarterly, twice_yearly: Twice a year, yearly: Yearly}
      sample_type:
        type: choice
        label: Sample type
        required: true
        choices: {grab: Grab sample, composite: Composite sample, field: Field measurement}
      unit: {type: text, label: Unit, required: true}
      limit: {type: number, label: Highest allowed}
      minimum: {type: number, label: Lowest allowed, at_most: limit}
      average: {type: number, label: Highest average}
      average_over:
        type: choice
        label: Averaged over
        choices: {month: Each calendar month, quarter: Each calendar quarter, year: Each calendar year}
      first_due: {type: date, label: First report due, required: true, lies: ahead}
  monitoring_reported:
    label: Monitoring result reported
    action: Record a monitoring report
    topic: Self-monitoring
    help: The day the report came in. Lateness is counted to this day.
    after: monitoring_required
    follows: monitoring_required
    fields:
      pollutant: {type: text, label: Pollutant and place}
      sampled_on: {type: date, label: Date of the sample, lies: behind}
      result: {type: number, label: Result, help: In the permit's unit.}
      unit: {type: text, label: Unit}
      finding:
        type: choice
        label: If it is not a plain number
        choices:
          below: Less than that number
          above: More than that number
          not_detected: Not detected
          no_discharge: There was no discharge to sample
      extra: {type: flag, label: "Is it an extra sample, apart from the regular report?"}
  monitoring_ended:
    label: Self-monitoring ended
    action: End the monitoring of a pollutant
    topic: Self-monitoring
    help: No report falls due after this day. One that is already overdue stays so.
    after: monitoring_reported
    follows: monitoring_required
    fields:
      why: {type: text, label: Why, required: true, rows: 2}

permits:
  topics: {monitoring: Self-monitoring}
  over_average: If an average is violated, civil penalties accrue for each day of its period (§ 231-21A(1)).

clocks:
  monitor_monthly: &report
    label: Report monitoring results
    party: respondent
    cite: 231-9C(2)(d)
    starts: {event: monitoring_required, where: {frequency: monthly}}
    detail: pollutant
    due: {field: first_due}
    every: 1 month
    until:
      earliest:
        - {event: monitoring_ended, under: this}
        - {field: expires, of: {event: permit_issued, above: this}}
        - {moment: permit_replaced}
        - {moment: termination}
        - {moment: permit_voided}
    met_by: {event: monitoring_reported, under: this, if: {any: [{field: extra, stated: false}, {field: extra, is: false}]}}
    note: The permit sets this date. The chapter sets none.
  monitor_weekly: {<<: *report, starts: {event: monitoring_required, where: {frequency: weekly}}, every: 7 days}
  monitor_every_two_weeks: {<<: *report, starts: {event: monitoring_required, where: {frequency: every_two_weeks}}, every: 14 days}
  monitor_quarterly: {<<: *report, starts: {event: monitoring_required, where: {frequency: quarterly}}, every: 3 months}
  monitor_twice_yearly: {<<: *report, starts: {event: monitoring_required, where: {frequency: twice_yearly}}, every: 6 months}
  monitor_yearly: {<<: *report, starts: {event: monitoring_required, where: {frequency: yearly}}, every: 1 year}

moments:
  permit_replaced:
    label: The day on which a later permit takes effect
    cite: 231-9C(2)(a)
    time: {first: [{field: effective, of: &later {event: permit_issued, order: after, any_thread: true}}, *later]}

defects:
  report_empty:
    label: The report gives no result
    cite: 231-9C(2)(d)
    on:
      event: monitoring_reported
      if: {all: [{field: result, stated: false}, {any: [{field: finding, stated: false}, {field: finding, is: [below, above]}]}]}
    text: Give the result, or say that nothing was detected or that there was no discharge.

warnings:
  average_half_set:
    label: A limit on an average needs both its figure and its period
    cite: 231-9C(2)(c), (f)
    on:
      event: monitoring_required
      if:
        any:
          - all: [{field: average, stated: true}, {field: average_over, stated: false}]
          - all: [{field: average, stated: false}, {field: average_over, stated: true}]
    text: No average is checked until both are given.
  outside_limit:
    label: A result is outside the permit's limit
    cite: 231-9C(2)(c), 231-12A(1)
    on:
      event: monitoring_reported
      if:
        any:
          - all: [{field: finding, stated: false}, {field: result, above: &highest {field: limit, of: &required {event: monitoring_required, above: this}}}]
          - all: [{field: finding, stated: false}, {field: result, below: &lowest {field: minimum, of: *required}}]
          - all: [{field: finding, is: above}, {field: result, at_least: *highest}]
          - all: [{field: finding, is: below}, {field: result, at_most: *lowest}]
    text: Breach of a discharge limit is a violation, and a ground for terminating the discharge.
  limit_unclear:
    label: A result cannot be compared with the limit
    cite: 231-9C(2)(d)
    on:
      event: monitoring_reported
      if:
        any:
          - all: [{field: finding, is: below}, {any: [{field: result, above: *highest}, {field: result, above: *lowest}]}]
          - all: [{field: finding, is: above}, {any: [{field: result, below: *highest}, {field: result, below: *lowest}]}]
          - all: [{field: finding, is: not_detected}, {field: minimum, of: *required, stated: true}]
    text: The true value could lie on either side of the limit. Ask for a more exact result.
