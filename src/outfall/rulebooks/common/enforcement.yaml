# Notices, service, correction and payment, as nearly every ordinance has them.
# A town that includes this gives each rule its own section, and may replace any key.

lists:
  methods:
    hand: By hand
    certified_and_first_class_mail: By certified mail and first-class mail
    certified_mail: By certified mail
    registered_mail: By registered mail
    first_class_mail: By first-class mail only
    abode: Left at their home
    business_address: Delivered to their business address
    statutory_agent: Delivered to their statutory agent
    email: By e-mail
    fax: By fax
    phone: By phone
    in_person: Told in person
  return_reasons:
    refused: Refused
    unclaimed: Unclaimed
    undeliverable: Undeliverable

readings:
  closed_days:
    label: a period that ends on a closed day
    default: respondent
    options:
      respondent: A respondent's period in days or months moves to the next business day; the town's own does not.
      both: Any period in days or months moves to the next business day, the town's own too.
      neither: No period moves.
  returned_mail:
    label: mail that comes back
    reason: The ordinance does not say that refusing or ignoring mail counts as receiving it.
    default: not_receipt
    options:
      not_receipt: Returned mail is not receipt, and the notice must be served again.
      receipt: Mail that is refused or left unclaimed counts as received on the day that is recorded.

counting:
  moves:
    respondent: {reading: closed_days, is: [respondent, both]}
    town: {reading: closed_days, is: both}

correction:
  found: violation_found
  claimed: corrected
  reported: compliance_reported
  confirmed: {event: reinspected, where: {corrected: true}}
  refuted: {event: reinspected, where: {corrected: false}}

events:
  violation_found:
    label: Violation found
    action: Record a violation
    of_place: true
    topic: Notice
    help: When the town identified the violation.
    presumed: false
    field_work: true
    offer: {not: {happened: {event: [violation_found, notice_issued, abatement_completed], also: presumed}}}
  notice_issued:
    label: Notice of violation issued
    action: Issue a notice of violation
    topic: Notice
    help: The date on the notice.
    follows: violation_found
    instrument: true
    fields:
      correct_by: {type: date, label: Date set for the work, lies: ahead, help: Only if the notice sets one.}
    suggest:
      all:
        - &no_live_notice
          all:
            - {happened: violation_found}
            - {not: {happened: {event: notice_issued, annulled: false, also: presumed}}}
        - {not: {correction: claimed}}
    offer: *no_live_notice
  notice_served:
    label: Notice served
    action: Record service of the notice
    topic: Notice
    help: For mail, give the day it was mailed. For hand delivery, give the time too.
    follows: notice_issued
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      any:
        - all: [{happened: notice_issued}, {not: {happened: notice_served}}]
        - happened: &came_back
            event: mail_returned
            annulled: false
            if:
              all:
                - {not: {happened: {event: notice_served, order: after}}}
                - {not: {happened: notice_received}}
                - {not: {happened: {event: notice_served, where: {method: hand}}}}
                - any: [{field: reason, is: undeliverable}, {reading: returned_mail, is: not_receipt}]
  mail_returned:
    label: Notice returned by the post office
    action: Record that the notice came back
    topic: Notice
    follows: notice_issued
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer: &awaiting_receipt
      happened: &in_the_mail
        event: notice_served
        annulled: false
        where: {method: [certified_mail, registered_mail, first_class_mail, certified_and_first_class_mail]}
        if:
          all:
            - {not: {happened: notice_received}}
            - {not: {happened: {event: notice_served, where: {method: hand}}}}
            - {not: {happened: {event: [mail_returned, notice_served], order: after}}}
  notice_received:
    label: Notice received
    action: Record receipt of the notice
    topic: Notice
    help: The delivery date on the return receipt or the tracking page.
    follows: notice_issued
    suggest: *awaiting_receipt
    offer:
      all:
        - {happened: notice_served}
        - {not: {happened: notice_received}}
        - {not: {happened: {event: notice_served, where: {method: hand}}}}
  notice_withdrawn:
    label: Notice withdrawn
    action: Withdraw the notice
    topic: Notice
    help: Its penalties become nothing and its unmet deadlines fall away.
    follows: notice_issued
    annuls: true
    offer: {happened: {event: notice_issued, also: presumed}}
  correction_plan_received:
    label: Correction plan received
    action: Record a correction plan
    topic: Correction
    follows: notice_issued
  corrected:
    label: Violation corrected
    action: Record that it was corrected
    of_place: true
    topic: Correction
    help: When the violation ended. A later inspection that still finds it cancels this.
    field_work: true
    offer:
      all:
        - &violation_open {happened: {event: [violation_found, notice_issued], annulled: false, also: presumed}}
        - {not: {correction: claimed}}
  compliance_reported:
    label: Compliance reported
    action: Record a report of compliance
    topic: Correction
    help: When the town received the respondent's word that the violation has ended.
    offer:
      all: [*violation_open, {not: {correction: confirmed}}]
  reinspected:
    label: Reinspected
    action: Record a reinspection
    of_place: true
    topic: Correction
    field_work: true
    fields:
      corrected: {type: flag, label: "Was it corrected?", required: true}
    suggest:
      all:
        - {not: {correction: confirmed}}
        - any: [*violation_open, {not: {happened: {event: notice_issued, also: presumed}}}]
        - any:
            - {correction: claimed}
            - {happened: {event: compliance_reported, if: {not: {happened: {event: reinspected, order: after}}}}}
            - all: [{clock: abate, status: overdue}, {not: {happened: {event: reinspected, if: {time: this, after: {clock: abate}}}}}]
    offer:
      all: [*violation_open, {not: {correction: confirmed}}]
  fine_paid:
    label: Payment of a fine received
    action: Record payment of the fine
    topic: Fines
    fields:
      amount: {type: money, label: Amount, help: Leave empty for payment in full.}
  fine_refunded:
    label: Fine refunded
    action: Record the refund of the fine
    topic: Fines
    fields:
      amount: {type: money, label: Amount, help: Leave empty for a refund in full.}
  delivery_confirmed:
    label: Other mail delivered
    action: Record delivery of other mail
    topic: Notice
    help: For anything but the notice of violation.
  delivery_failed:
    label: Other mail returned
    action: Record that other mail came back
    topic: Notice
    help: For anything but the notice of violation.
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
  abatement_completed:
    label: Abatement by the town completed
    action: Record the town's abatement
    of_place: true
    topic: Costs
    help: If the work ended the violation, see that the case shows it as corrected. Until it does, penalties go on counting.
    fields:
      amount: {type: money, label: Cost, required: true}
    offer:
      all: [{clock: abate, status: overdue}, {not: {happened: abatement_completed}}]
  payment_received:
    label: Payment of costs received
    action: Record a payment of costs
    of_place: true
    topic: Costs
    follows: abatement_completed
    fields:
      amount: {type: money, label: Amount, required: true}
    offer:
      all: [{happened: abatement_completed}, {not: {settled: costs}}]

moments:
  receipt:
    label: Receipt of the notice
    awaited: true
    time:
      earliest:
        - {event: notice_served, where: {method: hand}}
        - {event: notice_received}
        - {event: mail_returned, where: {reason: [refused, unclaimed]}, if: {reading: returned_mail, is: receipt}}

clocks:
  abate:
    label: Finish the work that was ordered
    party: respondent
    starts: {event: notice_issued, if: {field: correct_by, stated: true}}
    due: {field: correct_by}
    met_by_correction: true
  refund_fine:
    label: Refund the fine
    party: town
    starts: {event: fine_paid, annulled: true}
    met_by: fine_refunded
    survives: true
    note: What the fine rested on was withdrawn or reversed.

warnings:
  notice_in_the_mail:
    label: Notice mailed, receipt not yet confirmed
    kind: mail
    on: *in_the_mail
    text: Receipt is never presumed. Record the return receipt when it comes, or record that the mail came back.
  notice_came_back:
    label: Notice came back and must be served again
    kind: mail
    on: *came_back
    text: The respondent has not received it. Serve it again before holding any deadline against them.
  other_mail_unconfirmed:
    label: Mailed, delivery not yet confirmed
    kind: mail
    text: Record the return receipt when it comes, or record that the mail came back.
  other_mail_came_back:
    label: Mail came back
    kind: mail
    text: The respondent has not received it. Deliver it again before holding any deadline against them.
  correction_cancelled:
    label: A claimed correction does not count
    on:
      event: corrected
      if: {not: {correction: claimed}}
    text: A later inspection still found the violation. If both were on one day and the correction came second, give both their times.
  found_again:
    label: The violation came back
    on:
      event: reinspected
      where: {corrected: false}
      if:
        happened:
          event: reinspected
          where: {corrected: true}
          order: before
          if: {not: {happened: {event: [violation_found, notice_issued], order: after}}}
    text: An earlier inspection confirmed the correction, and that stands. Record this as a new violation with its own notice.
  costs_not_on_file:
    label: The costs that were paid are not on file
    on: {event: payment_received, if: {not: {happened: {event: abatement_completed, order: before}}}}
    text: Record the town's abatement and its cost. Until then there is no telling whether this paid them in full.

fines:
  paid_by: fine_paid
  refunded_by: fine_refunded

costs:
  label: Cost of abatement
  incurred_by: abatement_completed
  paid_by: payment_received
