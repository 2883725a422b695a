defects:
  state_exempt:
    label: The state cannot be cited
    cite: 14(b)(1), (3)
    on:
      event: [notice_issued, notice_served, citation_issued, citation_served]
      if: {fact: respondent, is: state}
    text: No notice or fine may go to the state, or to a state official or employee acting in the course of their work.
    remedy: This can never stand. Take the matter up with the state agency.
  notice_service_invalid:
    id: service_invalid
    label: The notice was not properly served
    cite: 14(b)(1)
    on: {event: notice_served, if: {not: {field: method, is: [hand, certified_and_first_class_mail]}}}
    text: A notice must be served by hand, or by both certified mail with return receipt and first-class mail.
    remedy: It stands as soon as it is served in one of those ways.
  citation_service_invalid:
    id: service_invalid
    label: The citation was not properly served
    cite: 14(b)(3)
    on:
      event: citation_served
      if:
        not:
          field: method
          is: [hand, certified_and_first_class_mail, certified_mail, abode, business_address, statutory_agent]
    text: >-
      A citation must be served by hand or by certified mail, by leaving an attested copy at the person's home, or at
      a business's address or that of its statutory agent.
    remedy: It stands as soon as it is served in one of those ways.
  citation_premature:
    label: The citation is premature
    cite: 14(b)(3)
    on:
      event: citation_issued
      if:
        not:
          happened: &failed_reinspection
            event: reinspected
            where: {corrected: false}
            if: {time: this, after: {moment: cure_end}}
    text: A citation needs a reinspection, made after the period to correct has ended, that found the violation still there.
    remedy: Once the notice is served and the period to correct is over, reinspect. If the violation is still there, cite it.
    stands_from: {first: [*failed_reinspection, {end_of: {moment: cure_end}}]}
  fine_over_limit:
    label: The fine is over the limit
    cite: 14(b)(3)
    on: {event: citation_issued, if: {field: amount, above: {fact: violations, times: 100}}}
    text: A citation may fine at most $100 for each violation.
    remedy: It stands as soon as the fine is within that limit.

warnings:
  appeal_lapsed_unserved:
    label: The time to appeal ran out before the notice was served
    cite: 15(b)
    on:
      event: notice_issued
      if:
        all:
          - {clock: appeal, status: [lapsed, late]}
          - {not: {happened: {event: notice_served, if: {not: {time: this, after: {clock: appeal}}}}}}
    text: The 15 days run from the date on the notice, so the respondent had no chance to use them. Consider issuing a new notice.
  reinspected_early:
    label: This reinspection cannot support a citation
    cite: 14(b)(2), (3)
    on:
      event: reinspected
      where: {corrected: false}
      if:
        all:
          - {not: {time: this, after: {moment: cure_end}}}
          - {not: {happened: {event: reinspected, order: after}}}
    text: The period to correct had not ended. The town must reinspect again after it does.

penalties:
  citation:
    label: Fine by citation
    cite: 14(c)(1)
    runs:
      starts: {event: citation_served, if: {happened: citation_issued}}
      from:
        first:
          - {if: {reading: offenses_from, is: cure_end}, then: {moment: cure_end}}
          - {event: citation_issued}
    every: 24 hours
    tiers: [{max: 100}]

fines:
  imposed_by: citation_issued

proven:
  - on:
      event: citation_served
      annulled: false
      if:
        all:
          - {not: {passed: {moment: sent_back}}}
          - any:
              - {clock: appeal, status: lapsed}
              - {clock: request_review, status: lapsed}
              - {passed: {moment: appeal_given_up}}
              - {happened: {event: review_decided, where: {outcome: affirmed}}}
              - all: [{settled: fines}, {not: {happened: appeal_filed}}]
    committed: {first: [{event: violation_found}, this]}
  - on: conviction_entered
    committed: {first: [{field: offense_date}, {event: violation_found}, this]}

costs:
  cite: 14(a)
  note: The ordinance calls this a fine equal to the expense. It is apart from the fines of up to $100.
