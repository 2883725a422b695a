defects:
  no_quorum:
    label: There was no quorum
    cite: 231-13C(7)
    on: {event: hearing_decided, if: {field: present, below: 4}}
    text: The board needs at least four commissioners present to decide.
    remedy: It stands as soon as the board decides with four or more present.
  no_majority:
    label: There was no majority
    cite: 231-13C(7)
    on:
      event: hearing_decided
      if:
        any:
          - all: [{field: in_favor, at_most: {field: present, times: 0.5}}, {reading: majority, is: of_those_present}]
          - all: [{field: in_favor, below: 3}, {reading: majority, is: of_four}]
    text: Too few commissioners voted for the decision.
    remedy: It stands as soon as a majority votes for it.
  service_invalid:
    label: The show-cause notice was not properly served
    cite: 231-17
    on:
      event: show_cause_served
      if: {not: {field: method, is: [hand, certified_mail, registered_mail, certified_and_first_class_mail]}}
    text: A show-cause notice must be served by hand, or by certified or registered mail with a return receipt requested.
    remedy: It stands as soon as it is served in one of those ways.
  show_cause_notice_short:
    label: The hearing came too soon after its notice
    cite: 231-17
    on:
      event: show_cause_held
      if:
        time: this
        before: &fifteen_days
          count: 15 days
          from: {first: [{event: show_cause_served}, {event: show_cause_served, also: defective}]}
    text: A show-cause hearing must be at least 15 days after its notice is served.
    remedy: Hold the hearing on a later date.
    stands_from: *fifteen_days
  permit_term_too_long:
    label: The permit's term is too long
    cite: 231-9C(2)(a)
    on:
      event: permit_issued
      if:
        time: {field: expires}
        after: &five_years {count: 5 years, from: {first: [{field: effective}, this]}}
    text: A permit may run for at most five years from the day it takes effect.
    remedy: It stands with a term of five years or less.
    working: *five_years
  permit_void:
    label: The transfer voids the permit
    cite: 231-9D(2)
    on:
      event: transfer_completed
      if: &no_notice
        any:
          - {not: {happened: transfer_notice_received}}
          - all:
              - {time: this, before: {count: 60 days, from: {event: transfer_notice_received}}}
              - {reading: short_transfer_notice, is: void}
    text: A permit that is transferred without advance notice is void from the day of the transfer.
    remedy: Give 60 days' notice and obtain approval before the transfer. After it, the new owner needs a new permit.
  transfer_unapproved:
    label: The transfer was not approved
    cite: 231-9D(1)
    on: {event: transfer_completed, if: {all: [{not: {happened: transfer_approved}}, {not: *no_notice}]}}
    cured_by: transfer_approved
    text: A permit passes to a new owner only with the Superintendent's approval.
    remedy: It stands as soon as the Superintendent approves it.

warnings:
  vote_not_recorded:
    label: The vote is not on record
    cite: 231-13C(7)
    on: {event: hearing_decided, if: {any: [{field: present, stated: false}, {field: in_favor, stated: false}]}}
    text: Without the number present and the number in favor, the quorum and the majority cannot be checked.
  agency_not_recorded:
    label: The agency called is not on record
    cite: 231-8
    on: {event: emergency_notified, if: {field: agency, stated: false}}
    text: Each of the four agencies must be called, so a call counts only when it says which one.
  show_cause_unserved:
    label: No proper notice of this hearing is on record
    cite: 231-17
    on: {event: show_cause_held, if: {not: {happened: {event: show_cause_served, order: before}}}}
    text: The hearing stands only if its notice was properly served at least 15 days before.
  transfer_notice_short:
    label: The notice of the transfer was short
    cite: 231-9D
    on:
      event: transfer_completed
      if:
        all:
          - {time: this, before: {count: 60 days, from: {event: transfer_notice_received}}}
          - {reading: short_transfer_notice, is: late}
    text: The transfer came less than 60 days after its notice.
  ticket_over_limit:
    label: The ticket is for more than the highest fine
    cite: 231-21C
    on: {event: ticket_issued, annulled: false, if: {field: amount, above: {fact: violations, times: 300}}}
    text: No single offense carries more than $300.

penalties:
  ticket:
    label: Fines by ticket
    cite: 231-21C
    runs: &days_in_violation
      - starts: violation_found
      - starts:
          event: reinspected
          where: {corrected: false}
          if:
            all:
              - {happened: {event: reinspected, where: {corrected: true}, order: before}}
              - {happened: {event: violation_found, annulled: false, order: before}}
      # 231-13C(6): an order that was sustained or left unchallenged. It can be disobeyed only once its own date has passed.
      - starts:
          event: order_issued
          if:
            all:
              - {field: correct_by, stated: true}
              - any:
                  - {happened: &sustained {event: hearing_decided, under: this, where: {outcome: [sustained, modified]}}}
                  - all: [{passed: {clock: request_hearing}}, {not: {happened: hearing_requested}}]
        from:
          count: 1 day
          from:
            latest:
              - first: [{field: new_deadline, of: {event: hearing_decided, under: this, where: {outcome: modified}}}, {field: correct_by}]
              - first: [*sustained, {clock: request_hearing}]
        at_least_one: false
        adds: {reading: order_days, is: twice}
    every: 1 day
    tiers:
      - {max: 100}
      - {max: 200}
      - {min: 300, max: 300}
    look_back: {reading: prior_offenses, options: {all: always, this_chapter: this_ordinance}}
    note: This is what tickets for every offense could come to. They are an alternative to the civil penalty.
  civil:
    label: Civil penalty
    cite: 231-21A(1)
    runs: *days_in_violation
    every: 1 day
    tiers: {reading: civil_limit, options: {lower: [{max: 1000}], higher: [{max: 5000}]}}
    note: This is what the city could seek in a civil action.

fines:
  imposed_by: ticket_issued

proven:
  - on:
      event: ticket_issued
      annulled: false
      if: {any: [{settled: fines}, {happened: {event: ticket_decided, where: {outcome: affirmed}}}]}
    committed: {field: offense_date}
  - on: conviction_entered
    committed: {first: [{field: offense_date}, {event: violation_found}, this]}

costs:
  cite: 231-14B(2)
  revised_by: [protest_decided, court_decided]
  clock: pay_costs
  lien: true
  interest:
    percent: 14
    cite: G.L. c. 59, § 57
    after:
      count: 31 days
      from:
        first:
          - {if: {reading: interest_start, is: after_due_date}, then: {clock: pay_costs}}
          - {moment: costs_decided}
          - this
    year_days: {reading: interest_year, options: {days_365: 365, days_360: 360}}
    note: The rate is confirmed. That it is simple interest, and the length of the year, are assumptions.
