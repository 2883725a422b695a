# Going onto private land: by consent, or under a warrant.

lists:
  warrant_grounds:
    probable_cause: Probable cause to believe that there may be a violation
    routine: A need to inspect or sample under a routine program that verifies compliance

events:
  entry_requested:
    label: Entry requested
    action: Ask to enter
    topic: Entry
    after: reinspected
    presumed: false
    field_work: true
    fields:
      purpose: {type: text, label: Purpose of the visit, required: true, rows: 3}
      answer_by: {type: date, label: Answer wanted by, lies: ahead}
  entry_consented:
    label: Consent to entry given
    action: Record consent to entry
    topic: Entry
    help: Attach the signed form, if there is one.
    after: reinspected
    follows: entry_requested
    field_work: true
    fields:
      given_by: {type: text, label: Who gave it, help: "Their name, and whether they own or control the property.", required: true}
      in_writing: {type: flag, label: "Is it in writing?", required: true}
      visit_on: {type: date, label: Visit arranged for, lies: ahead}
      until: {type: date, label: Last day it covers, lies: ahead, help: Only if they set one.}
  entry_refused:
    label: Entry refused or delayed
    action: Record a refusal or delay
    topic: Entry
    after: reinspected
    follows: entry_requested
    field_work: true
    fields:
      refusal:
        type: choice
        label: What happened
        required: true
        choices: {refused: Access was refused, withdrawn: Consent was withdrawn, delayed: Access was unreasonably delayed}
      account: {type: text, label: Who said or did what, help: A request for a warrant quotes this., required: true, rows: 3}
  warrant_requested:
    label: Counsel asked to seek a warrant
    action: Ask counsel to seek a warrant
    topic: Entry
    after: reinspected
    presumed: false
    fields:
      ground: {type: choice, label: Ground, choices: warrant_grounds, required: true}
    suggest:
      happened:
        event: entry_refused
        if: {not: {happened: {event: [warrant_requested, warrant_granted, entry_consented, entry_made, entry_dropped], order: after}}}
  warrant_granted:
    label: Warrant granted
    action: Record the warrant
    topic: Entry
    help: Attach a copy.
    after: reinspected
    follows: warrant_requested
    fields:
      court: {type: text, label: Court, required: true}
      terms: {type: text, label: What it allows, rows: 3}
      until: {type: date, label: Last day to carry it out, lies: ahead, help: "As the warrant or counsel says. Outfall does not know the state's limit."}
  warrant_denied:
    label: Warrant denied or not sought
    action: Record that there will be no warrant
    topic: Entry
    after: reinspected
    follows: warrant_requested
    fields:
      outcome: {type: choice, label: Outcome, required: true, choices: {denied: The court denied it, declined: Counsel declined to apply}}
  entry_made:
    label: Property entered
    action: Record the entry
    topic: Entry
    after: reinspected
    field_work: true
    fields:
      entered_by: {type: text, label: Who went in}
      found: {type: text, label: What was done and found, rows: 3}
      other_ground:
        type: text
        label: Legal ground, if there was neither consent nor a warrant
        help: Such as an emergency. Otherwise leave this empty.
    suggest: {happened: {event: entry_consented, if: {not: {happened: {event: [entry_refused, entry_made, entry_dropped], order: after}}}}}
  entry_dropped:
    label: Entry no longer sought
    action: Stop seeking entry
    topic: Entry
    after: reinspected

clocks:
  answer_entry_request:
    label: Answer the request to enter
    party: respondent
    starts: entry_requested
    note: The date is the one that the town asked for. Missing it is not in itself a refusal.
    due: {field: answer_by}
    met_by: [{event: entry_consented, shared: true}, {event: entry_refused, where: {refusal: [refused, withdrawn]}, shared: true}]
    moot_by: {event: [entry_refused, warrant_granted, entry_made, entry_dropped], shared: true}
  make_visit:
    label: Make the visit that was arranged
    party: town
    starts: {event: entry_consented, if: {field: visit_on, stated: true}}
    due: {field: visit_on}
    met_by: {event: entry_made, shared: true}
    moot_by: {event: [entry_consented, entry_refused, entry_dropped], order: after, shared: true}
  await_warrant:
    label: Hear from counsel about the warrant
    party: town
    starts: warrant_requested
    met_by: {event: [warrant_granted, warrant_denied]}
    moot_by: {event: [entry_consented, entry_dropped], shared: true}
  use_warrant:
    label: Carry out the warrant
    party: town
    starts: warrant_granted
    due: {field: until}
    no_date: No last day is on record. Ask counsel how long the warrant is good for.
    met_by: {event: entry_made, shared: true}
    moot_by: {event: [warrant_granted, entry_dropped], order: after, shared: true}

defects:
  entry_unauthorized:
    label: Neither consent nor a warrant covers this entry
    on:
      event: entry_made
      if:
        all:
          - {field: other_ground, stated: false}
          - not:
              happened:
                event: entry_consented
                if:
                  all:
                    - {not: {passed: {field: until}}}
                    - {not: {happened: {event: entry_refused, order: after}}}
          - {not: {happened: {event: warrant_granted, if: {not: {passed: {field: until}}}}}}
    text: No consent or warrant is on record from before it, or the consent was withdrawn, or its last day had passed.
    remedy: >-
      Record the consent, even if it was only spoken, or the warrant first. If a refusal and the consent were on one
      day, give both their times.
  warrant_without_refusal:
    label: No refusal supports a warrant
    on: {event: warrant_requested, if: {not: {happened: entry_refused}}}
    cured_by: warrant_granted
    text: The ordinance provides for a warrant once access has been refused, and no refusal is on record.
    remedy: Ask to enter first, and record the refusal.

warnings:
  entry_on_other_ground:
    label: This entry rests on neither consent nor a warrant
    on: {event: entry_made, if: {field: other_ground, stated: true}}
    text: Outfall cannot judge that ground. Have counsel confirm it before the town relies on what was found.
  warrant_on_delay:
    label: Only a delay is on record, not a refusal
    on:
      event: warrant_requested
      if:
        all:
          - {happened: {event: entry_refused, order: before}}
          - {not: {happened: {event: entry_refused, where: {refusal: [refused, withdrawn]}}}}
          - {not: {happened: warrant_granted}}
    text: Counsel must judge whether this delay amounts to a refusal, and supports a warrant.

tracks:
  entry:
    label: Entry and warrant
    group: entry
    text: Ask to come onto the property. If you are refused, ask counsel for a warrant.
    stages:
      requested: {step: entry_requested, opens: true, note: The letter has a consent form to sign. Consent given at the door needs no letter.}
      consented: {step: entry_consented, opens: true, optional: true}
      refused: {step: entry_refused, opens: true, optional: true}
      warrant: {step: warrant_requested, optional: true}
      granted: {step: warrant_granted, optional: true, if: &in_court {happened: {event: [entry_refused, warrant_requested]}}}
      denied: {step: warrant_denied, optional: true, if: *in_court}
      made: {step: entry_made, optional: true}
      dropped: {step: entry_dropped, optional: true}
    ended: {happened: {event: [entry_made, entry_dropped], order: after}}
