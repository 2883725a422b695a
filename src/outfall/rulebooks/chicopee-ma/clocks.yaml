moments:
  receipt: {cite: 231-15}
  costs_decided:
    label: The last decision on a protest of costs
    cite: 231-14B(2)
    time: {event: [protest_decided, court_decided], pick: last}

clocks:
  submit_correction_plan:
    label: Submit an explanation and a plan of correction
    party: respondent
    cite: 231-15
    starts: [notice_served, notice_received]
    once_per: notice_issued
    due: {count: 15 days, from: {moment: receipt}}
    no_date: The 15 days start when the notice is received, and receipt is never presumed.
    met_by: {event: correction_plan_received, early: true}
  abate:
    cite: 231-14B(1)
    starts: {event: [notice_issued, order_issued], if: {field: correct_by, stated: true}}
  request_notice_hearing:
    label: Ask for a hearing on the notice
    party: respondent
    kind: right
    cite: 231-13C(2), (6)
    starts: {event: [notice_served, notice_received], if: {happened: {event: notice_issued, where: {offers_hearing: true}}}}
    once_per: notice_issued
    due:
      latest:
        - if: {reading: hearing_window, is: [later, from_service]}
          then:
            count: 7 days
            # A notice that came back and was served again runs from the new service.
            from: {first: [{event: notice_served, if: {not: {happened: {event: mail_returned, order: after}}}}, this]}
        - {if: {reading: hearing_window, is: [later, from_issue]}, then: {count: 7 business days, from: {event: notice_issued}}}
    met_by: {event: notice_hearing_requested, early: true}
  request_hearing:
    label: Ask for a hearing
    party: respondent
    kind: right
    cite: 231-13C(2), (6)
    starts: order_served
    once_per: order_issued
    due:
      first:
        - latest:
            - {if: {reading: hearing_window, is: [later, from_service]}, then: {count: 7 days}}
            - {if: {reading: hearing_window, is: [later, from_issue]}, then: {count: 7 business days, from: {event: order_issued}}}
        - {count: 7 business days}
    met_by: {event: hearing_requested, early: true}
  start_hearing:
    label: Start the hearing
    party: town
    cite: 231-13C(3)
    starts: [decision_hearing_requested, notice_hearing_requested, hearing_requested]
    due:
      first:
        - if: {happened: {event: [order_issued, order_served], where: {kind: termination}}}
          then: {count: 5 days}
        - {count: 30 days}
    met_by: hearing_started
  conclude_hearing:
    label: Conclude the hearing
    party: town
    cite: 231-13C(3)
    starts: hearing_started
    due:
      first:
        - earliest:
            - {if: {reading: hearing_length, is: [earlier, from_start]}, then: {count: 30 days}}
            - if:
                all:
                  - {not: {happened: {event: court_review_decided, where: {outcome: remanded}, order: before}}}
                  - {reading: hearing_length, is: [earlier, from_request]}
              then:
                count: 60 days
                from: {event: [decision_hearing_requested, notice_hearing_requested, hearing_requested], also: late, order: before, pick: last}
        - {count: 30 days}
    met_by: hearing_concluded
  decide_hearing:
    label: Give the board's written decision
    party: town
    cite: 231-13C(5)
    starts: hearing_concluded
    due: {count: 7 days}
    met_by: hearing_decided
  serve_show_cause:
    label: Serve the show-cause notice
    party: town
    cite: 231-17
    starts: show_cause_scheduled
    due: {count: 15 days, before: {field: date}}
    met_by: {event: show_cause_served, early: true}
  deliver_ticket:
    label: Deliver the ticket
    party: town
    cite: G.L. c. 40, § 21D
    starts: ticket_issued
    due: {count: 15 days, from: {field: offense_date}}
    met_by: ticket_served
  answer_ticket:
    label: Pay or contest the ticket
    party: respondent
    cite: G.L. c. 40, § 21D
    starts: ticket_issued
    due: {count: 21 days}
    met_by: [fine_paid, ticket_contested]
    in_full: fines
  refund_fine: {cite: 231-13C(5), once_per: ticket_issued}

  notify_costs:
    label: Send the notice of costs
    party: town
    cite: 231-14B(2)
    starts: abatement_completed
    due: {count: 30 days}
    met_by: cost_notice_sent
  protest_costs:
    label: Protest the costs
    party: respondent
    kind: right
    cite: 231-14B(2)
    starts: cost_notice_received
    once_per: abatement_completed
    due: {count: 30 days}
    met_by: {event: protest_filed, early: true}
  pay_costs:
    label: Pay the costs
    party: respondent
    cite: 231-14B(2)
    starts: [cost_notice_received, protest_decided, court_decided]
    once_per: abatement_completed
    due: {count: 30 days}
    met_by: {event: payment_received, early: true}
    in_full: costs
    stay:
      by: {event: protest_filed, also: presumed}
      until: {moment: costs_decided}
      restart: 30 days
      text: A timely protest puts off payment until it is decided.
      cite: 231-14B(2)

  apply_before_discharge:
    label: Apply before the discharge begins
    party: respondent
    cite: 231-9A(3)
    starts: discharge_planned
    due: {count: 45 days, before: {field: date}}
    met_by: {event: application_complete, early: true}
  renew_permit:
    label: Apply to renew the permit
    party: respondent
    cite: 231-9A(1)(b)
    starts: {event: permit_issued, where: {significant_user: true}}
    opens: {if: {reading: renewal, is: at_expiry}, then: &ninety_days {count: 90 days, before: {field: expires}}}
    due: {first: [{if: {reading: renewal, is: at_expiry}, then: {field: expires}}, *ninety_days]}
    met_by: renewal_applied
  notify_transfer:
    label: Give notice of the transfer
    party: respondent
    cite: 231-9D
    starts: transfer_planned
    due: {count: 60 days, before: {field: date}}
    met_by: {event: transfer_notice_received, early: true}
  stabilize_soil:
    label: Stabilize the exposed soil
    party: respondent
    cite: 231-5C(3)
    starts: work_stopped
    due: {count: 14 days}
    met_by: soil_stabilized
    moot_by: {event: work_resumed, if: {not: {time: this, after: {clock: stabilize_soil}}}}
  submit_as_built:
    label: Submit as-built plans
    party: respondent
    cite: 231-6C
    starts: construction_completed
    due: {count: 3 months}
    met_by: as_built_received
  repair:
    label: Repair the stormwater system
    party: respondent
    cite: 231-6A(3)
    starts: maintenance_notice_served
    due: {count: 30 days}
    met_by: repair_completed

  notify_emergency:
    label: Call fire, police, public works and the board of health
    cite: 231-8
    starts: {event: release_known, where: {material: [hazardous, oil, unknown]}}
    needs_each: agency
  notify_town:
    label: Tell the city of the spill
    cite: 231-8
    starts: {event: release_known, where: {material: nonhazardous}}
  confirm_in_writing:
    cite: 231-8
    starts:
      - {event: town_notified, where: {method: [phone, in_person, fax]}}
      - {event: emergency_notified, if: {not: {happened: {event: emergency_notified, order: before}}}}
  keep_record: {cite: 231-8}
