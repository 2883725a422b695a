# Section 8: emergency suspension, and termination of access.
include: [common/suspension, common/termination, common/access]

moments:
  termination_proposal: {cite: "8"}
  termination_notice: {cite: "8"}
  termination_ruled: {cite: "8"}
  suspension: {cite: "8"}
  termination: {cite: "8"}
  any_termination: {cite: "8"}

clocks:
  stop_discharge: {cite: "8"}
  petition: {cite: "8"}
  schedule_petition: {cite: "8"}
  hear_petition: {cite: "8"}
  decide_petition: {cite: "8"}
  answer_reinstatement: {cite: "8"}

defects:
  no_suspension: {cite: "8"}
  termination_without_notice: {cite: "8"}
  no_proposal: {cite: "8"}
  no_termination: {cite: "8"}
  reconnection_no_offense: {cite: "8"}

warnings:
  intervened_unprompted: {cite: "8"}
  terminated_too_soon: {cite: "8"}
  decided_unheard: {cite: "8"}
  reconnection_unanswered: {cite: "8"}

tracks:
  suspension: {cite: "8", stages: {reasons: null, reasons_served: null}}
  termination: {cite: "8"}
