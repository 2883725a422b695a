# Terminating access to the storm drains: notice, the violator's petition, and reinstatement.
# A town names its own step of termination as the moments `termination` (one that stands) and `any_termination`.

lists:
  petition_outcomes:
    terminate: Access is to be terminated, or to stay so
    keep: Access is not to be terminated

events:
  termination_proposed:
    label: Termination of access proposed
    action: Propose to terminate access
    topic: Termination
    help: The date on the notice.
    after: suspension_lifted
    presumed: false
    fields:
      reasons: {type: text, label: Reasons, required: true, rows: 3}
      petition_by: {type: date, label: Last day before the town acts, lies: ahead, help: Only if the notice names one. The ordinance sets none.}
  termination_notice_served:
    label: Notice of the proposed termination served
    action: Record service of the proposed termination
    topic: Termination
    help: For mail, give the day it was mailed.
    after: termination_proposed
    follows: termination_proposed
    presumed: false
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      all: [{passed: {moment: termination_proposal}}, {not: {passed: {moment: termination_notice}}}]
  termination_notice_returned:
    label: Notice of the proposed termination returned
    action: Record that the proposed termination came back
    topic: Termination
    after: termination_notice_served
    follows: termination_notice_served
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer: &awaiting
      happened: &in_the_mail
        event: termination_notice_served
        where: {method: [certified_mail, registered_mail, certified_and_first_class_mail]}
        if:
          all:
            - {not: {happened: {event: [termination_notice_delivered, termination_notice_returned], under: this}}}
            - {not: {happened: {event: [reconsideration_requested, termination_dropped], beside: this}}}
            - {not: {happened: {event: termination_notice_served, beside: this, where: {method: hand}}}}
  termination_notice_delivered:
    label: Notice of the proposed termination delivered
    action: Record delivery of the proposed termination
    topic: Termination
    help: The delivery date on the return receipt or the tracking page.
    after: termination_notice_returned
    follows: termination_notice_served
    offer: *awaiting
  reconsideration_requested:
    label: Petition for reconsideration received
    action: Record a petition for reconsideration
    topic: Termination
    after: termination_notice_delivered
    follows: termination_proposed
    offer:
      all:
        - {passed: {moment: termination_notice}}
        - {not: {happened: reconsideration_requested}}
        - {clock: petition, status: open}
  reconsideration_scheduled:
    label: Hearing on the petition scheduled
    action: Schedule the hearing on the petition
    topic: Termination
    after: reconsideration_requested
    follows: reconsideration_requested
    fields:
      date: {type: date, label: Date and time of the hearing, required: true, lies: ahead, timed: true}
      place: {type: text, label: Place, required: true}
  reconsideration_held:
    label: Hearing on the petition held
    action: Record the hearing on the petition
    topic: Termination
    after: reconsideration_scheduled
    follows: reconsideration_requested
    fields:
      appeared: {type: text, label: Who appeared}
  reconsideration_decided:
    label: Petition decided
    action: Decide the petition
    topic: Termination
    after: reconsideration_held
    follows: reconsideration_requested
    fields:
      outcome: {type: choice, label: Outcome, required: true, choices: petition_outcomes}
  termination_dropped:
    label: Proposed termination dropped
    action: Drop the proposed termination
    topic: Termination
    after: reconsideration_decided
    follows: termination_proposed
    fields:
      why: {type: text, label: Why, required: true, rows: 2}
  reconnected_unapproved:
    label: Reconnected without approval
    action: Record a reconnection without approval
    topic: Termination
    help: When it was found.
    after: [access_terminated, order_satisfied]
    field_work: true
    fields:
      seen: {type: text, label: What was seen, required: true, rows: 2}
  reinstatement_requested:
    label: Reinstatement requested
    action: Record a request to reinstate access
    topic: Termination
    after: reconnected_unapproved
    presumed: false
  reinstatement_denied:
    label: Reinstatement denied
    action: Deny reinstatement
    topic: Termination
    after: reinstatement_requested
    fields:
      reasons: {type: text, label: Reasons, required: true, rows: 3}
  access_reinstated:
    label: Reinstatement of access approved
    action: Approve reinstatement
    topic: Termination
    after: reinstatement_denied
    fields:
      basis: {type: text, label: What the approval rests on, required: true, rows: 3}

moments:
  termination_proposal:
    label: The proposal to terminate access that is still pending, or was carried out
    time:
      event: termination_proposed
      pick: last
      if: &alive
        all:
          - {not: {happened: {event: termination_dropped, under: this}}}
          - {not: {happened: {event: reconsideration_decided, under: this, where: {outcome: keep}}}}
          - {not: {happened: {event: access_reinstated, order: after}}}
  termination_notice:
    label: That proposal, once the violator has been notified of it
    time:
      event: termination_proposed
      pick: last
      if:
        all:
          - *alive
          - any:
              - happened: &not_returned
                  event: termination_notice_served
                  under: this
                  if:
                    any:
                      - {not: {happened: {event: termination_notice_returned, under: this}}}
                      - {happened: {event: termination_notice_delivered, under: this}}
              # Whoever petitions against it has had it.
              - {happened: {event: reconsideration_requested, under: this}}
  termination_ruled:
    label: A petition that was decided against the violator
    time: {event: reconsideration_decided, where: {outcome: terminate}, pick: last}

clocks:
  petition:
    label: Petition before access is terminated
    party: respondent
    kind: right
    starts: {event: termination_proposed, if: {field: petition_by, stated: true}}
    due: {field: petition_by}
    # Not met_by: the ordinance sets no limit, so a later petition must not count as a right used late.
    moot_by: {event: [reconsideration_requested, termination_dropped], under: this}
    note: Staff set this date. The ordinance sets none, so a later petition is still heard.
  schedule_petition:
    label: Schedule the hearing on the petition
    party: town
    starts: reconsideration_requested
    met_by: reconsideration_scheduled
    moot_by: {event: [reconsideration_held, reconsideration_decided, termination_dropped], shared: true}
  hear_petition:
    label: Hearing on the petition
    party: town
    kind: appointment
    starts: reconsideration_scheduled
    detail: place
    due: {field: date}
    met_by: reconsideration_held
    moot_by:
      - {event: reconsideration_scheduled, order: after, repeats: this, shared: true}
      - {event: [reconsideration_decided, termination_dropped], shared: true}
  decide_petition:
    label: Decide the petition
    party: town
    starts: reconsideration_held
    once_per: reconsideration_requested
    met_by: reconsideration_decided
    moot_by: {event: termination_dropped, shared: true}
  answer_reinstatement:
    label: Answer the request to reinstate access
    party: town
    starts: reinstatement_requested
    met_by: {event: [access_reinstated, reinstatement_denied], shared: true}

defects:
  termination_without_notice:
    label: The violator was not notified of the proposed termination
    text: >-
      Access may be terminated only after the violator is notified that this is proposed. No proposal that still stands
      has been served, or the mail came back.
    remedy: Serve a notice of proposed termination first. If there is imminent danger, use an emergency suspension.
  no_proposal:
    label: No proposed termination is on record
    on:
      event: [termination_notice_served, termination_dropped]
      if: {not: {happened: {event: termination_proposed, above: this}}}
    text: This step follows a proposal to terminate access.
    remedy: Record the proposal first.
  no_termination:
    label: No termination is on record
    on:
      event: [reinstatement_requested, reinstatement_denied, access_reinstated]
      if: {not: {passed: {moment: any_termination}}}
    text: Only access that was terminated can be reinstated. A suspension is lifted instead.
    remedy: Record the termination first.
  reconnection_no_offense:
    label: No termination was in force
    on: {event: reconnected_unapproved, if: {not: {passed: {moment: termination}}}}
    text: Reconnecting is an offense only after a termination that stands, and before reinstatement is approved.

warnings:
  termination_notice_in_the_mail:
    label: Proposed termination mailed, delivery not yet confirmed
    kind: mail
    on: *in_the_mail
    text: Record the return receipt when it comes, or record that the mail came back.
  termination_notice_came_back:
    label: Proposed termination came back and must be served again
    kind: mail
    on:
      event: termination_notice_returned
      if: {all: [{passed: {moment: termination_proposal}}, {not: {passed: {moment: termination_notice}}}]}
    text: The violator has not been notified, so a termination would not stand.
  terminated_too_soon:
    label: The violator has not yet had the chance to be heard
    text: >-
      A petition is undecided, or the day that the notice named has not passed. The ordinance does not say that either
      puts off termination, but it gives the violator a reconsideration and hearing.
  decided_unheard:
    label: No hearing on the petition is on record
    on: {event: reconsideration_decided, where: {outcome: terminate}, if: {not: {happened: {event: reconsideration_held, order: before}}}}
    text: The violator may petition for a hearing as well as for reconsideration. If they waived it, say so in the note.
  reconnection_unanswered:
    label: Reconnecting without approval is an offense
    on: {event: reconnected_unapproved, if: {not: {happened: {event: [notice_issued, access_reinstated], order: after}}}}
    text: >-
      No penalty runs from this entry. To pursue it, record a violation found and issue a notice of violation for
      reconnecting without approval.
