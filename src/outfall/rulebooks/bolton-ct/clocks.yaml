moments:
  receipt: null
  cure_end:
    label: The end of the period to correct
    cite: 14(b)(1)
    time:
      first:
        - {field: until, of: {event: correction_plan_agreed, pick: last}}
        - if:
            happened:
              event: correction_plan_received
              if:
                all:
                  - &timely {any: [{field: accepted, is: true}, {not: {time: this, after: {clock: correct}}}]}
                  - {not: {happened: {event: correction_plan_rejected, order: after}}}
          then: {suspended: "A plan was submitted in time and awaits the town's answer, so the period to correct has no end yet."}
        - if: {happened: notice_served}
          then:
            latest:
              - {clock: correct}
              - event: correction_plan_rejected
                pick: last
                if:
                  any:
                    - {happened: {event: correction_plan_received, order: before, if: *timely}}
                    - {not: {happened: correction_plan_received}}

clocks:
  correct:
    label: Correct the violation or submit a plan
    party: respondent
    cite: 14(b)(1)
    starts: notice_served
    once_per: notice_issued
    due:
      count: 72 hours
      from:
        first:
          - {if: {field: method, is: hand}, then: this}
          - {if: {reading: mailed_notice, is: end_of_third_day}, then: {count: 3 business days}}
          - {count: 4 business days, at: "00:00"}
    met_by_correction: true
    met_by: {event: correction_plan_received, early: true}
  complete_plan:
    label: Complete the agreed plan
    party: respondent
    cite: 14(b)(1)
    starts: correction_plan_agreed
    due: {field: until}
    met_by_correction: true
    moot_by: {event: correction_plan_agreed, where: {replaces: true}, order: after, shared: true}
  reinspect:
    label: Reinspect the property
    party: town
    cite: 14(b)(2)
    starts: [notice_served, correction_plan_agreed]
    once_per: notice_issued
    opens: {end_of: {moment: cure_end}}
    due: {count: 2 business days, from: {moment: cure_end}}
    met_by:
      - event: reinspected
        where: {corrected: true}
        early: true
        shared: true
        if: {not: {happened: {event: notice_issued, order: after}}}
      - {event: reinspected, if: {time: this, after: {moment: cure_end}}}
  abate: {cite: 14(a)}
  pay_fine:
    label: Pay the fine
    party: respondent
    cite: 14(d)
    starts: citation_served
    once_per: citation_issued
    due: {count: 10 days}
    met_by: {event: fine_paid, early: true}
    in_full: fines
    stay: &appeal_stay
      by: {event: appeal_filed, also: presumed, if: {reading: appeal_stays_fine, is: stays}}
      until:
        first:
          - {if: {passed: {moment: sent_back}}, then: {suspended: A court has sent the appeal back.}}
          - {event: review_decided, if: {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: after}}}}
          - {moment: appeal_given_up}
          - {if: {not: {happened: {event: review_requested, also: presumed}}}, then: {clock: request_review}}
      restart: 10 days
      text: An appeal stays the fine until the hearing officer decides, or the time to ask for that review runs out.
      cite: 15(d)
  pay_further_fine:
    label: Pay the further fine
    party: respondent
    cite: 14(c)(1), (d)
    starts: further_fine_imposed
    due: {field: pay_by}
    met_by: fine_paid
    in_full: fines
    note: The 10 days of 14(d) run from the citation, and the ordinance sets none for later fines. Staff set this date.
    stay: *appeal_stay
  confirm_compliance:
    label: Reinspect to confirm compliance
    party: town
    cite: 14(c)(2)
    starts: compliance_reported
    due: {count: 1 business day}
    met_by: {event: reinspected, shared: true}
  appeal:
    label: Appeal the notice
    party: respondent
    kind: right
    cite: 15(b)
    starts: notice_issued
    due: {count: 15 days}
    met_by: appeal_filed
  request_review:
    label: Ask for review by the hearing officer ($25 fee)
    party: respondent
    kind: right
    cite: 15(c)(1)
    starts:
      event: decision_notified
      if: {happened: {event: appeal_decided, where: {outcome: affirmed}, order: before}}
    due: {count: 20 days}
    met_by: {event: review_requested, early: true}
  hold_hearing:
    label: Hold the hearing
    party: town
    cite: 15(c)(2)
    starts: review_requested
    due: {count: 30 days}
    met_by: hearing_held
  decide_review:
    label: Give the hearing officer's written decision
    party: town
    cite: 15(c)(2)
    starts: hearing_held
    due: {count: 15 days}
    met_by: review_decided
  refund_fee:
    label: Refund the $25 appeal fee
    party: town
    cite: 15(c)(1)
    starts: {event: review_decided, where: {outcome: reversed}}
    met_by: fee_refunded
    survives: true
  refund_fine: {cite: 15(c)(2), once_per: citation_issued}
  notify_emergency: {cite: "13"}
  notify_town: {cite: "13"}
  confirm_in_writing: {cite: "13"}
  keep_record: {cite: "13"}
