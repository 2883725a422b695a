# Notices, service and the period to correct. Worked from the ordinance and the calendar.

- name: a violation calls for a notice
  case:
    town: bolton-ct
    as_of: 2026-05-04
    events:
      - {event: violation_found, at: 2026-05-04}
  expect:
    defects: []
    next: [notice_issued]

- name: a notice calls for service, and a date that it sets never moves off a Saturday
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2026-05-16}
  expect:
    clocks:
      abate: {due: 2026-05-16, status: open}
      appeal: {due: 2026-05-19, status: open}
      correct: []
    defects: []
    next: [notice_served]

- name: 72 hours are elapsed hours when the clocks go back
  case:
    town: bolton-ct
    as_of: "2026-11-02 09:00"
    events:
      - {event: notice_served, at: "2026-10-30 10:00", method: hand}
  expect:
    clocks:
      correct: {due: "2026-11-02T09:00:00-05:00", status: open}
      reinspect: {due: 2026-11-04, status: open}
    defects: []

- name: a time with an offset is turned into the town's
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_served, at: "2026-05-05T02:00:00Z", method: hand}
  expect:
    clocks:
      correct: {due: "2026-05-07T22:00:00-04:00", status: open}
    defects: []

- name: mail sent on Monday is allowed until Thursday night, and receipt is not presumed
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: 2026-05-04, method: certified_and_first_class_mail}
  expect:
    clocks:
      correct: {due: "2026-05-11T00:00:00-04:00", status: open, reading: mailed_notice}
      reinspect: {due: 2026-05-12, status: open, reading: mailed_notice}
    defects: []
    warnings: [notice_in_the_mail]

- name: under the other reading, the 72 hours never start on a Saturday
  case:
    town: bolton-ct
    as_of: 2026-05-06
    readings: {mailed_notice: next_business_day}
    events:
      - {event: notice_served, at: 2026-05-05, method: certified_and_first_class_mail}
      - {event: notice_received, at: 2026-05-06}
  expect:
    clocks:
      correct: {due: "2026-05-14T00:00:00-04:00", status: open, reading: mailed_notice}
    defects: []

- name: mail that comes back calls for service again
  case:
    town: bolton-ct
    as_of: 2026-05-07
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: 2026-05-04, method: certified_and_first_class_mail}
      - {event: mail_returned, at: 2026-05-07, reason: undeliverable}
  expect:
    defects: []
    warnings: [notice_came_back]
    next: [notice_served]

- name: the first sound service governs, and an earlier defect stays listed
  case:
    town: bolton-ct
    as_of: 2026-05-07
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: 2026-05-04, method: email}
      - {event: notice_served, at: "2026-05-05 09:00", method: hand}
      - {event: notice_served, at: "2026-05-06 09:00", method: hand}
  expect:
    clocks:
      correct: {due: "2026-05-08T09:00:00-04:00", status: open}
    defects: [service_invalid]

- name: a right to appeal that lapses before service is warned of
  case:
    town: bolton-ct
    as_of: 2026-05-21
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-20 10:00", method: hand}
  expect:
    clocks:
      appeal: {due: 2026-05-19, status: lapsed}
    defects: []
    warnings: [appeal_lapsed_unserved]

- name: correction before service meets the 72 hours
  case:
    town: bolton-ct
    as_of: 2026-05-06
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: corrected, at: "2026-05-04 16:00"}
      - {event: notice_served, at: "2026-05-05 10:00", method: hand}
  expect:
    clocks:
      correct: {due: "2026-05-08T10:00:00-04:00", status: met}
    defects: []
    next: [reinspected]

- name: a later reinspection that finds the violation cancels a claimed correction
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: corrected, at: "2026-05-05 10:00"}
      - {event: reinspected, at: "2026-05-08 09:00", corrected: false}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: overdue}
      reinspect: {due: 2026-05-11, status: met}
    defects: []
    warnings: [correction_cancelled]
    next: [citation_issued]

- name: a reinspection within the 72 hours counts only if it finds the violation corrected
  case:
    town: bolton-ct
    as_of: 2026-05-06
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-06 09:00", corrected: false}
  expect:
    clocks:
      reinspect: {due: 2026-05-11, status: open}
    defects: []
    warnings: [reinspected_early]

- name: a confirmed correction stands when the violation comes back
  case:
    town: bolton-ct
    as_of: 2026-05-12
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: reinspected, at: "2026-05-06 09:00", corrected: true}
      - {event: reinspected, at: "2026-05-12 09:00", corrected: false}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: met}
      reinspect: {due: 2026-05-11, status: met}
    defects: []
    warnings: [found_again]

- name: a timely plan that awaits its answer stays the reinspection
  case:
    town: bolton-ct
    as_of: 2026-05-20
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: correction_plan_received, at: "2026-05-06 16:00"}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: met}
      reinspect: {due: null, status: stayed}
    defects: []

- name: the period to correct ends when a plan is rejected after the 72 hours
  case:
    town: bolton-ct
    as_of: 2026-05-13
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: correction_plan_received, at: "2026-05-06 16:00"}
      - {event: correction_plan_rejected, at: "2026-05-12 11:00"}
  expect:
    clocks:
      reinspect: {due: 2026-05-14, status: open}
    defects: []

- name: a late plan suspends nothing
  case:
    town: bolton-ct
    as_of: 2026-05-12
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: correction_plan_received, at: "2026-05-08 16:00"}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: late}
      reinspect: {due: 2026-05-11, status: overdue}
    defects: []

- name: an agreed date that replaces another makes it moot
  case:
    town: bolton-ct
    as_of: 2026-05-26
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: correction_plan_agreed, at: 2026-05-06, until: 2026-05-22}
      - {event: correction_plan_agreed, at: 2026-05-20, until: 2026-05-29, replaces: true}
  expect:
    clocks:
      complete_plan:
        - {due: 2026-05-22, status: moot}
        - {due: 2026-05-29, status: open}
      reinspect: {due: 2026-06-02, status: open}
    defects: []

- name: two notices run two clocks, and an appeal meets the older
  case:
    town: bolton-ct
    as_of: 2026-05-12
    events:
      - {event: notice_issued, at: 2026-05-06}
      - {event: notice_issued, at: 2026-05-04}
      - {event: appeal_filed, at: 2026-05-11}
  expect:
    clocks:
      appeal:
        - {due: 2026-05-19, status: met}
        - {due: 2026-05-21, status: open}
    defects: []

- name: an appeal meets the notice that it answers
  case:
    town: bolton-ct
    as_of: 2026-05-12
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_issued, at: 2026-05-06, id: second}
      - {event: appeal_filed, at: 2026-05-11, answers: second}
  expect:
    clocks:
      appeal:
        - {due: 2026-05-19, status: open}
        - {due: 2026-05-21, status: met}
    defects: []

- name: hand delivery needs its time
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_served, at: 2026-05-04, method: hand}
  expect:
    unusable: events, item 1 (notice_served), at

- name: a bare date is unusable on the day that the 72 hours end
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: corrected, at: 2026-05-07}
  expect:
    unusable: events, item 3 (corrected), at

- name: but it will do on any other day
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: corrected, at: 2026-05-06}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: met}
    defects: []

- name: history may be older than the ordinance, or lack its time, and computes nothing
  case:
    town: bolton-ct
    as_of: 2026-05-08
    events:
      - {event: notice_issued, at: 2017-03-06, history: true}
      - {event: notice_served, at: 2026-05-04, method: hand, history: true}
  expect:
    clocks:
      appeal: []
      correct: []
    defects: []

- name: events after the day asked about are ignored
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
      - {event: notice_withdrawn, at: 2026-05-06}
  expect:
    clocks:
      correct: {due: "2026-05-07T10:00:00-04:00", status: open}
    defects: []

- name: a date set before the notice itself looks wrong
  case:
    town: bolton-ct
    as_of: 2026-05-05
    events:
      - {event: notice_issued, at: 2026-05-04, correct_by: 2025-05-16}
  expect:
    defects: []
    warnings: [odd_date]

- name: no step may be taken against the state
  case:
    town: bolton-ct
    as_of: 2026-05-05
    respondent: state
    events:
      - {event: notice_issued, at: 2026-05-04}
      - {event: notice_served, at: "2026-05-04 10:00", method: hand}
  expect:
    clocks:
      appeal: []
      correct: []
    defects: [state_exempt]
