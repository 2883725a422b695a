# A made-up town and a made-up ordinance, with the shapes that docs/reference/deadlines.md and docs/reference/penalties.md describe.
format: 1
id: cedar-bend
include: [calendars/us, common/enforcement]
town: {name: City of Cedar Bend, short_name: Cedar Bend, state: OR, time_zone: America/Los_Angeles, department: Public Works}
ordinance: {title: Storm Drain Code, effective: 2020-01-01}
titles:
  enforcer: {title: City Engineer, cite: "1"}
  appeals: {title: City Council, cite: "5"}
calendar:
  cite: "2"
  without: Columbus Day
  also:
    - {name: Day after Thanksgiving, month: 11, weekday: thursday, nth: 4, plus_days: 1}
meetings:
  council:
    label: meeting of the City Council
    weekday: monday
    weeks: [1, 3]
    at: "7:00 pm"
    skip_months: 8
    on_holiday: next_business_day
    dates: 2026-08-26
    not_on: 2026-06-15
readings:
  closed_days: {cite: "2", reason: The code does not say.}
  returned_mail: {cite: "4"}
violations:
  dumping: {label: Dumping, cite: "3", text: Nothing but rain may go down the drain.}

procedure:
  [violation_found, warning_issued, notice_issued, notice_served, mail_returned, notice_received, correction_plan_received,
   corrected, compliance_reported, reinspected, citation_issued, civil_imposed, appeal_filed, appeal_heard, notice_withdrawn,
   fine_paid, fine_refunded, delivery_confirmed, delivery_failed, abatement_completed, payment_received]
events:
  violation_found:
    fields:
      fault: {type: choice, label: Degree of fault, choices: {negligent: Negligent, knowing: Knowing, willful: Willful}}
      gain: {type: money, label: Gain from the violation}
  warning_issued: {label: Warning issued, action: Issue a warning, topic: Notice, follows: violation_found}
  citation_issued:
    label: Citation issued
    action: Issue a citation
    topic: Fines
    follows: violation_found
    instrument: true
    offer: {happened: violation_found}
    fields:
      amount: {type: money, label: Fine, required: true}
  civil_imposed:
    label: Civil penalty imposed
    action: Record a civil penalty
    topic: Fines
    follows: violation_found
    fields:
      amount: {type: money, label: Penalty, required: true}
  appeal_filed: {label: Appeal filed, action: Record an appeal, topic: Appeal, follows: notice_issued}
  appeal_heard: {label: Appeal heard, action: Record the hearing, topic: Appeal, follows: appeal_filed}

moments:
  receipt:
    cite: "4"
    time:
      earliest:
        - {event: notice_served, where: {method: hand}}
        - {count: 3 days, from: {event: notice_served, where: {method: [first_class_mail, certified_mail]}}}
warnings:
  notice_in_the_mail: null
  other_mail_unconfirmed: null
  other_mail_came_back: null
clocks:
  abate: {cite: "4"}
  refund_fine: {cite: "7"}
  appeal:
    label: Appeal
    party: respondent
    kind: right
    cite: "5"
    starts: notice_served
    due: {count: 5 business days, from: {moment: receipt}, at: "4:30 pm"}
    met_by: appeal_filed
  hear:
    label: Hear the appeal
    party: town
    kind: appointment
    cite: "5"
    starts: appeal_filed
    due: {meeting: council, at_least: 10 days}
    met_by: appeal_heard
  pay_fine: {label: Pay the fine, party: respondent, cite: "7", starts: citation_issued, due: {count: 30 days}, in_full: fines}

penalties:
  citation:
    label: Fine by citation
    cite: "6"
    runs: {starts: violation_found}
    tiers: [warning, {amount: 100}, {min: 250, max: 500}]
    warned_by: warning_issued
    look_back: {year_from: 07-01}
    excludes: civil
  civil:
    label: Civil penalty
    cite: "8"
    runs: {starts: violation_found}
    every: 1 day
    scales:
      - {label: Willful, if: {field: fault, is: willful}, tiers: [{min: 1000}]}
      - {label: Knowing, if: {field: fault, is: knowing}, tiers: [{max: 500, or_up_to: {field: gain, times: 2}}]}
      - {label: Negligent, if: {field: fault, is: negligent}, tiers: [{max: 200}], max_total: 1500}
    min_per_day: 50
    discounts: {label: Reduction for curing, cite: 8(c), percent: 50, corrected_by: {count: 10 days}}
fines:
  imposed_by: citation_issued
  further: civil_imposed
  ranges:
    citation_issued: {penalty: citation, alone: true}
    civil_imposed: {penalty: civil}
  discounts: {label: Discount for prompt payment, cite: 7(b), amount: 25, paid_by: {count: 10 days}}
  late_fees: {cite: 7(c), after: {clock: pay_fine}, percent: 1.5, every: 1 month, min: 5, max_total: 50}
costs:
  cite: "9"
  late_fees: {cite: "9", after: {count: 30 days}, percent: 10}
proven:
  on: {event: [warning_issued, citation_issued], annulled: false}
  committed: this

discharges:
  facts:
    source: {type: choice, label: "What is it?", choices: {rain: Rain, other: Something else}}
  rules:
    - {sources: rain, verdict: exempt, cite: "3", text: Rain is allowed.}
    - {verdict: prohibited, cite: "3", text: Nothing else is.}
