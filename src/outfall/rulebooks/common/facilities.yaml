# What the model illicit-discharge ordinance asks of a facility: its own monitoring equipment, and its state or
# federal stormwater permit. It builds on common/requirements.

lists:
  permit_activities: {industrial: Industrial activity, construction: Construction activity}

events:
  permit_compliance_accepted:
    label: Keeping a permit accepted in place of the practices
    action: Accept a permit in place of the practices
    topic: Required practices
    help: Only if the permit is valid and all of its terms are kept, as far as is practicable.
    after: practices_checked
    follows: practices_required
    fields:
      permit_number: {type: text, label: Permit number, required: true}
      activity: &activity {type: choice, label: What the permit covers, choices: permit_activities, required: true}

  equipment_required:
    label: Monitoring equipment required
    action: Require monitoring equipment
    topic: Monitoring
    after: reinspected
    instrument: true
    fields:
      equipment: {type: text, label: Equipment and where it goes, required: true, rows: 3}
      done_by: {type: date, label: To be installed by, required: true, lies: ahead}
  equipment_installed:
    label: Monitoring equipment installed
    action: Record that the equipment is installed
    topic: Monitoring
    after: reinspected
    follows: equipment_required
    field_work: true
    fields:
      measures: {type: flag, label: "Does it measure flow or quality?", help: "If it does, it must be calibrated.", required: true}
      calibrate_by: {type: date, label: To be calibrated by, lies: ahead}
  equipment_calibrated:
    label: Monitoring equipment calibrated
    action: Record a calibration
    topic: Monitoring
    help: Attach the certificate, if there is one.
    after: reinspected
    follows: equipment_required
    field_work: true
    fields:
      calibrate_by: {type: date, label: Next calibration due, lies: ahead}
  equipment_released:
    label: Monitoring equipment no longer required
    action: End the requirement for equipment
    topic: Monitoring
    after: reinspected
    follows: equipment_required
    annuls: true

  permit_proof_demanded:
    label: Proof of permit compliance demanded
    action: Demand proof of permit compliance
    topic: Proof of permit
    after: reinspected
    instrument: true
    fields:
      activity: *activity
      proof: {type: text, label: Proof that the town will accept, required: true, rows: 3}
      done_by: {type: date, label: To be received by, required: true, lies: ahead}
  permit_proof_received:
    label: Proof of permit compliance received
    action: Record the proof of permit compliance
    topic: Proof of permit
    after: reinspected
    follows: permit_proof_demanded
    fields:
      permit_number: {type: text, label: Permit number}
  permit_proof_accepted:
    label: Proof of permit compliance accepted
    action: Accept the proof
    topic: Proof of permit
    after: reinspected
    follows: permit_proof_demanded
  permit_proof_rejected:
    label: Proof of permit compliance not accepted
    action: Turn down the proof
    topic: Proof of permit
    after: reinspected
    follows: permit_proof_demanded
    fields:
      lacking: {type: text, label: What it lacks, required: true, rows: 3}
      done_by: {type: date, label: Better proof to be received by, required: true, lies: ahead}
  permit_proof_withdrawn:
    label: Demand for proof withdrawn
    action: Withdraw the demand for proof
    topic: Proof of permit
    after: reinspected
    follows: permit_proof_demanded
    annuls: true

clocks:
  use_practices:
    moot_by: permit_compliance_accepted
  install_equipment:
    label: Install the monitoring equipment
    party: respondent
    starts: equipment_required
    due: {field: done_by}
    met_by: equipment_installed
  calibrate_equipment:
    label: Calibrate the monitoring equipment
    party: respondent
    starts:
      - {event: equipment_installed, where: {measures: true}}
      - {event: equipment_calibrated, if: {field: calibrate_by, stated: true}}
    due: {field: calibrate_by}
    met_by: {event: equipment_calibrated, order: after}
  prove_permit:
    label: Send proof of permit compliance
    party: respondent
    starts: [permit_proof_demanded, permit_proof_rejected]
    due: {field: done_by}
    met_by: permit_proof_received
    moot_by: permit_proof_accepted
  review_permit_proof:
    label: Accept or turn down the proof of permit compliance
    party: town
    starts: permit_proof_received
    met_by: {event: [permit_proof_accepted, permit_proof_rejected], shared: true}

tracks:
  practices:
    stages:
      permit: {step: permit_compliance_accepted, optional: true}
    ended:
      any:
        - {happened: {event: practices_checked, where: {in_place: true}, under: this}}
        - {happened: {event: permit_compliance_accepted, under: this}}
  equipment:
    label: Monitoring equipment
    group: orders
    text: Require a facility to install monitoring equipment, and to keep it working and calibrated at its own cost.
    stages:
      required: {step: equipment_required, opens: true}
      installed: {step: equipment_installed}
      calibrated: {step: equipment_calibrated, optional: true}
      released: {step: equipment_released, optional: true}
    ended: {happened: {event: equipment_installed, under: this}}
  permit_proof:
    label: Proof of permit compliance
    group: orders
    text: Have an industrial or construction site prove that it keeps its stormwater permit, before it may discharge.
    stages:
      demanded: {step: permit_proof_demanded, opens: true}
      received: {step: permit_proof_received}
      accepted: {step: permit_proof_accepted}
      rejected: {step: permit_proof_rejected, optional: true}
      withdrawn: {step: permit_proof_withdrawn, optional: true}
    ended: {happened: {event: permit_proof_accepted, under: this}}
