# 194-10: emergency suspension with written reasons afterwards, and termination with written notice and findings.
include: [common/suspension, common/termination, common/access]

lists:
  denial_grounds:
    not_ceased: The illicit discharge has not ceased
    likely_to_recur: The illicit discharge is likely to recur

events:
  access_suspended:
    fields:
      gives_reasons: {type: flag, label: "Is the order in writing, with its reasons?", help: "If so, serving it gives the written reasons too."}
      reasons_by:
        type: date
        label: Date to give the written reasons by
        lies: ahead
        help: The law allows a reasonable time and names no period. Set a date to have it on Today.
  suspension_reasons_issued:
    label: Reasons for the suspension put in writing
    action: Write the reasons for the suspension
    topic: Suspension
    after: suspension_served
    follows: access_suspended
    suggest:
      all: [{clock: give_reasons, status: [open, overdue]}, {not: {happened: suspension_reasons_issued}}]
  suspension_reasons_served:
    label: Written reasons for the suspension served
    action: Record service of the written reasons
    topic: Suspension
    help: For mail, give the day it was mailed.
    after: suspension_reasons_issued
    follows: suspension_reasons_issued
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
  reconsideration_decided:
    fields:
      finding: {type: choice, label: "Finding, if access is denied", choices: denial_grounds}
  reinstatement_denied:
    fields:
      finding: {type: choice, label: Finding, choices: denial_grounds, required: true}
  access_reinstated:
    fields:
      ceased: {type: flag, label: "Has the illicit discharge ceased?", required: true}
      prevented: {type: flag, label: "Has the discharger taken steps to keep it from recurring?", required: true}

moments:
  termination_proposal: {cite: 194-10B}
  termination_notice: {cite: 194-10B}
  termination_ruled: {cite: 194-10B}
  suspension: {cite: 194-10A}
  termination: {cite: 194-10B}
  any_termination: {cite: 194-10B}

clocks:
  stop_discharge: {cite: 194-10A}
  petition: {cite: 194-10B}
  schedule_petition: {cite: 194-10B}
  hear_petition: {cite: 194-10B}
  decide_petition: {cite: 194-10B}
  answer_reinstatement: {cite: 194-10B}
  give_reasons:
    label: Give the reasons for the suspension in writing
    party: town
    cite: 194-10A
    starts: access_suspended
    due: {field: reasons_by}
    no_date: The law allows a reasonable time after the suspension, and names no period.
    met_by:
      - suspension_reasons_served
      - event: suspension_served
        if:
          all:
            - {not: &spoken {field: method, is: [phone, in_person]}}
            - {happened: {event: access_suspended, above: this, where: {gives_reasons: true}}}

defects:
  no_suspension: {cite: 194-10A}
  termination_without_notice: {cite: 194-10B}
  no_proposal: {cite: 194-10B}
  no_termination: {cite: 194-10B}
  reconnection_no_offense: {cite: 194-10B}
  access_notice_spoken:
    id: service_invalid
    label: The notice was not in writing
    cite: 194-10A, B
    on: {event: [suspension_reasons_served, termination_notice_served], if: *spoken}
    text: The reasons for a suspension, and a proposed termination with its reasons, must be given in writing.
    remedy: It stands as soon as the written notice is delivered or sent.
  denial_without_finding:
    label: The determination lacks its finding
    cite: 194-10B
    on: {event: reconsideration_decided, where: {outcome: terminate}, if: {field: finding, stated: false}}
    text: Access may be denied on a written determination that the illicit discharge has not ceased or is likely to recur.
    remedy: It stands with one of those findings.
  reinstated_without_findings:
    label: The findings for reinstatement are lacking
    cite: 194-10B
    on: {event: access_reinstated, if: {any: [{field: ceased, is: false}, {field: prevented, is: false}]}}
    text: Access may be granted on findings both that the illicit discharge has ceased and that steps were taken against its return.
    remedy: It stands once both are found. Otherwise deny it in writing.

warnings:
  intervened_unprompted: {cite: 194-10A}
  terminated_too_soon: {cite: 194-10B}
  decided_unheard: {cite: 194-10B}
  reconnection_unanswered: {cite: 194-10B}

tracks:
  suspension:
    cite: 194-10A
    text: >-
      Stops an actual or threatened discharge that presents, or may present, imminent and substantial danger. It needs
      no notice beforehand, but the reasons must follow in writing within a reasonable time.
    stages:
      reasons:
        step: suspension_reasons_issued
        label: The written reasons
        note: Needed unless the order itself was in writing, gave the reasons and was served.
        optional: true
      reasons_served: {step: suspension_reasons_served, label: Service of the reasons, optional: true}
      cost: {note: The violator is responsible for the cost of the town's emergency steps.}
  termination:
    cite: 194-10B
    stages:
      served: {note: The notice and its reasons must be in writing.}
      denied: {note: It takes a written finding that the discharge has not ceased or is likely to recur.}
      reinstated: {note: It takes findings that the discharge has ceased and that steps were taken to keep it from recurring.}
