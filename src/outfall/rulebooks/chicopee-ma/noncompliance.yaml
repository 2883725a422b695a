# The yearly list of users in significant noncompliance (231-28).

readings:
  continuing_lapse:
    label: a lapse that began before the 12 months
    cite: 231-28
    reason: The list is of users who "were in" significant noncompliance during the 12 months, which a user is until the lapse ends.
    default: counts
    options:
      counts: A milestone or report counts in every period in which it is still more than the allowed days late.
      once: A milestone or report counts only in the period in which the allowed days ran out.
  lifted_duty:
    label: a late duty that was then lifted
    cite: 231-28C, D
    reason: The section is silent. By then the failure that it describes had already happened, and staff can still leave the user out.
    default: counts
    options:
      counts: A duty that was released, or whose file was closed, only after the allowed days ran out still counts.
      forgiven: A duty that was released, or whose file was closed, never counts.
  required_reports:
    label: what is a required report
    cite: 231-28D
    reason: It says "any required reports", and its examples are not the whole. The wider reading puts each before staff to decide.
    default: wide
    options:
      wide: As-built plans, maintenance records, a plan of correction, a statement of causes and the written notice of a spill are reports too.
      narrow: Only monitoring reports, certifications and milestones that are marked as reports count.

events:
  noncompliance_found:
    label: Significant noncompliance found
    action: Record a finding of significant noncompliance
    topic: Significant noncompliance
    help: The Superintendent's own finding. Late milestones, late reports and suspensions reach the yearly list without one.
    after: order_satisfied
    presumed: false
    fields:
      finding:
        type: choice
        label: Finding
        required: true
        choices:
          interference: A discharge caused interference or pass-through (§ 231-28A)
          endangerment: A discharge caused imminent endangerment (§ 231-28B)
          inaccurate: Noncompliance was not accurately reported (§ 231-28E)
          harms_program: Another violation will adversely affect the program (§ 231-28F)
      why: {type: text, label: The facts that it rests on, required: true, rows: 3}
      occurred: {type: date, label: When it last happened, lies: behind, help: "It counts in the 12 months that hold this day. Left blank, it is the day of the finding."}
  noncompliance_finding_withdrawn:
    label: Finding of significant noncompliance withdrawn
    action: Withdraw a finding of significant noncompliance
    topic: Significant noncompliance
    after: noncompliance_found
    follows: noncompliance_found
    fields:
      why: {type: text, label: Why, required: true, rows: 2}

noncompliance:
  label: Significant noncompliance
  cite: 231-28
  period: 12 months
  every: 1 year
  paper: the largest daily newspaper where the storm drain system lies
  users: The chapter defines a user as a property owner or permittee with a stormwater discharge.
  continuing: {reading: continuing_lapse, is: counts}
  excused: {reading: lifted_duty, is: counts}
  grounds:
    interference:
      label: A discharge that caused interference or pass-through
      cite: 231-28A
      on: &found
        event: noncompliance_found
        where: {finding: interference}
        if: {not: {happened: {event: noncompliance_finding_withdrawn, under: this}}}
      dated: {field: occurred}
    endangerment:
      label: A discharge that caused imminent endangerment, or led to the use of emergency authority
      cite: 231-28B
      on:
        - {<<: *found, where: {finding: endangerment}}
        - {event: order_issued, where: {kind: suspension}}
        - {event: order_issued, where: {endangered: true}}
      dated: {field: occurred}
    milestone:
      label: Failure to meet a milestone of a compliance schedule within 90 days
      cite: 231-28C
      days: 90
      clocks:
        milestone: &of_the_three {field: kind, is: [start_construction, finish_construction, final_compliance]}
        permit_milestone: *of_the_three
        # An order's own date for ending the violation is its date for final compliance. A notice is not an order.
        abate: {happened: {event: order_issued, above: this}}
        use_practices: {happened: {event: order_issued, above: this}}
    report:
      label: Failure to provide a required report within 30 days after it was due
      cite: 231-28D
      days: 30
      clocks:
        milestone: {field: kind, is: report}
        permit_milestone: {field: kind, is: report}
        monitor_weekly: true
        monitor_every_two_weeks: true
        monitor_monthly: true
        monitor_quarterly: true
        monitor_twice_yearly: true
        monitor_yearly: true
        report_once: true
        report_weekly: true
        report_monthly: true
        report_quarterly: true
        report_yearly: true
        certify_maintenance: true
        submit_as_built: &wide {reading: required_reports, is: wide}
        send_upkeep_records: *wide
        submit_correction_plan: *wide
        submit_statement: *wide
        confirm_in_writing: *wide
    inaccurate:
      label: Failure to report noncompliance accurately
      cite: 231-28E
      on: {<<: *found, where: {finding: inaccurate}}
      dated: {field: occurred}
    harms_program:
      label: Another violation that will adversely affect the stormwater program
      cite: 231-28F
      on: {<<: *found, where: {finding: harms_program}}
      dated: {field: occurred}
  doubts:
    hearing:
      if:
        happened:
          event: [hearing_requested, notice_hearing_requested, decision_hearing_requested]
          if: {not: {happened: {event: hearing_decided, order: after}}}
      text: A hearing was asked for, and no decision is on record. The chapter does not say that this puts off any date.
  notice:
    title: Public notice of significant noncompliance
    signers: Superintendent
    request: Please publish the notice below in your legal notices, and send us a tear sheet that shows the date.
    some: >-
      The Superintendent of Public Works gives notice that the following users were in significant noncompliance with
      stormwater management standards and requirements during the period above.
    nobody: >-
      The Superintendent of Public Works gives notice that no user is listed as having been in significant
      noncompliance with stormwater management standards and requirements during the period above.
