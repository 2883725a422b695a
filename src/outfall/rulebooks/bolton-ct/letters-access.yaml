include: [common/letters-access, common/letters-termination]

letters:
  suspension_order:
    facts: &section {Section: § 8}
    parts: {order: &required {required_by: "8"}, reasons: *required}
  suspension_lifting: {facts: *section}
  termination_proposal:
    facts: *section
    parts: {proposal: *required, ground: *required, petition: *required, show_cause: null}
  petition_hearing: {facts: *section}
  petition_decision: {facts: *section}
  termination_order:
    facts: *section
    parts: {order: *required, offense: *required}
  reinstatement:
    facts: *section
    parts: {approval: *required, findings: null}
  reinstatement_denial:
    facts: *section
    parts: {finding: null}
