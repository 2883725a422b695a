# Advance notices, approvals and findings. A town gives each its section, and removes those that its text lacks.
# None is an instrument: revoking one must not take down a finding of violation on the same case.

events:
  approval_requested:
    label: Approval requested
    action: Record a request for approval
    topic: &topic Advance notices and approvals
    help: The day the town received it.
    after: letter_delivered
    presumed: false
    field_work: true
    fields:
      approval: {type: choice, label: What is asked for, choices: approvals_on_request, required: true}
      source: {type: choice, label: Source of the water, choices: discharge_sources}
      subject: {type: text, label: What is proposed and why, required: true, rows: 3}
      needed_by: {type: date, label: Answer by, lies: ahead, help: The ordinance sets no period. A date puts it on Today.}
  approval_denied:
    label: Request denied
    action: Deny the request
    topic: *topic
    after: approval_requested
    follows: approval_requested
    fields:
      reasons: &reasons {type: text, label: Reasons, required: true, rows: 3}
  dye_test_noticed:
    label: Notice of a dye test received
    action: Take notice of a dye test
    topic: *topic
    help: When the town was told. If that was the day of the test, give the time too.
    after: approval_requested
    presumed: false
    field_work: true
    fields:
      starts: {type: date, label: Date of the test, required: true, timed: true}
      method:
        type: choice
        label: How the town was told
        required: true
        choices: {phone: By phone, in_person: In person, email: By e-mail, fax: By fax, letter: By letter}
      until: {type: date, label: Last day of testing, earliest: &first_day {field: starts}, help: Only if it takes more than one day.}
      subject: {type: text, label: "Color of the dye, and what is tested"}
  dye_test_acknowledged:
    label: Notice of the dye test acknowledged
    action: Acknowledge the notice
    topic: *topic
    after: dye_test_noticed
    follows: dye_test_noticed
  safety_approval_given:
    label: Safety approval given in writing
    action: Approve a discharge for safety
    topic: *topic
    help: &dated The date on the writing.
    after: approval_requested
    follows: approval_requested
    presumed: false
    fields:
      source: &source {type: choice, label: Source of the water, choices: discharge_sources, required: true}
      subject: {type: text, label: The discharge that is approved, required: true, rows: 2}
      reasons: {type: text, label: Why safety requires it, required: true, rows: 2}
      starts: &starts {type: date, label: First day, help: Leave empty for the date of the writing.}
      until: &until {type: date, label: Last day, lies: ahead, earliest: *first_day, help: Leave empty if it has no end.}
      conditions: &conditions {type: text, label: Conditions, rows: 3}
  discharge_permit_filed:
    label: State or federal discharge permit filed
    action: File a state or federal discharge permit
    topic: *topic
    help: The day the town received its copy.
    after: approval_requested
    presumed: false
    fields:
      permit_number: {type: text, label: "Number of the permit, waiver or order", required: true}
      source: *source
      starts: {type: date, label: In effect from, required: true}
      until: {type: date, label: Last day, earliest: *first_day, help: Leave empty if it names no expiry or the agency has continued it.}
      complies: {type: flag, label: "Is the discharger in full compliance with it?"}
      subject: {type: text, label: The discharge that it covers, rows: 2}
  permit_compliance_checked:
    label: Compliance with the discharge permit checked
    action: Record a check of compliance
    topic: *topic
    after: discharge_permit_filed
    follows: discharge_permit_filed
    fields:
      complies:
        type: flag
        label: Is the discharger in full compliance with it?
        help: And with the other laws and regulations that apply.
        required: true
  permit_discharge_approved:
    label: Permitted discharge to the storm drains approved in writing
    action: Approve the discharge to the storm drains
    topic: *topic
    help: *dated
    after: discharge_permit_filed
    follows: discharge_permit_filed
    fields:
      conditions: *conditions
  exemption_granted:
    label: Explicit exemption granted
    action: Grant an explicit exemption
    topic: *topic
    help: *dated
    after: approval_requested
    follows: approval_requested
    presumed: false
    fields:
      source: {type: choice, label: Source of the water, choices: discharge_sources, help: "If none is stated, all water from the property is exempt."}
      subject: {type: text, label: What is exempted, required: true, rows: 2}
      reasons: *reasons
      starts: *starts
      until: *until
      conditions: *conditions
  contributor_found:
    label: Found to be a significant contributor of pollutants
    action: Find a source to be a significant contributor
    topic: *topic
    help: The date of the finding.
    after: approval_requested
    presumed: false
    fields:
      source: *source
      subject: {type: text, label: The pollutant, required: true}
      reasons: {type: text, label: What the finding rests on, required: true, rows: 3}
      until: *until
  approval_revoked:
    label: Approval revoked
    action: Revoke the town's approval
    topic: *topic
    help: *dated
    after: approval_requested
    fields:
      reasons: *reasons
  finding_rescinded:
    label: Finding rescinded
    action: Rescind the finding
    topic: *topic
    help: *dated
    after: approval_requested
    follows: contributor_found
    fields:
      reasons: *reasons
  filing_ended:
    label: Called off or ended
    action: Record it as ended
    topic: *topic
    help: A request that was withdrawn, a test that was called off, or a permit or plan that was ended or replaced.
    after: approval_requested
    fields:
      reasons: {type: text, label: What happened, required: true, rows: 2}

clocks:
  answer_request:
    label: Answer the request
    party: town
    starts: approval_requested
    detail: approval
    due: {field: needed_by}
    note: Any date is the one that staff set.
    moot_by: &ended {event: filing_ended, under: this}
  dye_test_day:
    label: Dye test
    party: town
    kind: term
    starts: dye_test_noticed
    detail: subject
    due: {first: [{field: until}, {field: starts}]}
    moot_by: *ended
  safety_approval_term:
    label: Safety approval expires
    party: town
    kind: term
    starts: {event: safety_approval_given, if: &has_an_end {field: until, stated: true}}
    due: &last_day {field: until}
    moot_by: &revoked {event: approval_revoked, under: this}
  discharge_permit_term:
    label: Discharge permit expires
    party: town
    kind: term
    starts: {event: discharge_permit_filed, if: *has_an_end}
    detail: permit_number
    due: *last_day
    moot_by: *ended
  exemption_term:
    label: Exemption expires
    party: town
    kind: term
    starts: {event: exemption_granted, if: *has_an_end}
    due: *last_day
    moot_by: *revoked
  finding_term:
    label: Finding about a contributor of pollutants expires
    party: town
    kind: term
    starts: {event: contributor_found, if: *has_an_end}
    due: *last_day
    moot_by: {event: finding_rescinded, under: this}

defects:
  dye_notice_late:
    label: The notice came after the test
    on: {event: dye_test_noticed, if: {time: this, after: {field: starts}}}
    text: A dye test is allowed only if the town is told before it begins.
    remedy: It can be kept on file, but it does not make the test lawful.

approvals:
  dye_test:
    label: Notice of a dye test
    text: Someone tells the town that they will put dye in a drain.
    event: dye_test_noticed
    holder: Who is doing the test?
    sources: dye_test
    one_day: true
    seen_elsewhere: true
    answers:
      - {fact: prior_notice, is: verbal}
      - {fact: prior_notice, is: written, on: {event: dye_test_noticed, where: {method: [email, fax, letter]}}}
    updated_by: dye_test_acknowledged
    ended_by: filing_ended
  safety:
    label: Safety approval
    event: safety_approval_given
    holder: Who may discharge?
    answers: {fact: safety_approval, is: true}
    requested_by: {event: approval_requested, where: {approval: safety}}
    denied_by: approval_denied
    ended_by: approval_revoked
  permit:
    event: discharge_permit_filed
    holder: Who holds the permit?
    answers:
      - {fact: npdes_permit, is: true}
      - {fact: in_compliance, is: true, on: {event: &checks [discharge_permit_filed, permit_compliance_checked], where: {complies: true}}}
      - {fact: in_compliance, is: false, on: {event: *checks, where: {complies: false}}}
      - {fact: written_approval, is: true, on: permit_discharge_approved}
      - {fact: written_approval, is: false, on: approval_revoked}
    updated_by: [permit_discharge_approved, approval_revoked]
    checked_by: permit_compliance_checked
    ended_by: filing_ended
  exemption:
    label: Explicit exemption
    event: exemption_granted
    holder: Who is exempted?
    answers: {fact: explicit_exemption, is: true}
    requested_by: {event: approval_requested, where: {approval: exemption}}
    denied_by: approval_denied
    ended_by: approval_revoked
  contributor:
    event: contributor_found
    holder: Who is responsible for the source?
    excuses: false
    answers: {fact: significant_contributor, is: true}
    ended_by: finding_rescinded
