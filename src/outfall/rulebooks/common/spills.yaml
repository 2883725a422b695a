# Reporting a spill. A town that includes this gives each rule its own section.

lists:
  materials: {unknown: Unknown, hazardous: Hazardous, oil: Oil, nonhazardous: Not hazardous}

readings:
  oil:
    label: a spill of oil
    reason: The section names only hazardous materials, but oil fits their definition.
    default: hazardous
    options:
      hazardous: Oil is a hazardous material, so emergency services must be called at once.
      nonhazardous: Oil is not a hazardous material, so the town must be told by the next business day.

events:
  release_known:
    label: Spill became known
    action: Record when they knew of a spill
    topic: Spill
    help: When the person responsible first knew of the release, or suspected it.
    presumed: false
    field_work: true
    fields:
      material: &material {type: choice, label: Material, required: true, choices: materials}
  emergency_notified:
    label: Emergency services notified
    action: Record the emergency call
    topic: Spill
    follows: release_known
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods}
  town_notified:
    label: Town notified of the spill
    action: Record notice of the spill
    topic: Spill
    follows: release_known
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
  confirmation_sent:
    label: Written confirmation sent
    action: Record the written confirmation
    topic: Spill

  # The town's own response, which needs no culprit.
  spill_reported:
    label: Spill reported
    action: Record a spill
    topic: Spill
    help: When the town first heard of it.
    after: release_known
    presumed: false
    of_place: true
    field_work: true
    fields:
      material: *material
      substance: &substance {type: text, label: Substance}
      quantity: &quantity {type: text, label: How much}
      in_drain: {type: flag, label: "Has it reached a drain, ditch or stream?"}
  spill_identified:
    label: Spilled material identified
    action: Record what the material is
    topic: Spill
    after: spill_reported
    follows: spill_reported
    of_place: true
    field_work: true
    fields: {material: *material, substance: *substance, quantity: *quantity}
  spill_call_made:
    label: Call made about the spill
    action: Record a call about the spill
    topic: Spill
    after: spill_identified
    follows: spill_reported
    of_place: true
    field_work: true
    fields:
      agency: {type: choice, label: Agency, choices: {dispatch: Emergency dispatch}}
      called: {type: text, label: Other contact}
      result:
        type: choice
        label: Result
        required: true
        choices: {reached: Reached, no_answer: No answer, already_knew: They already knew}
      spoke_to: {type: text, label: Who answered}
      reference: {type: text, label: Their incident number}
  spill_contained:
    label: Spill contained
    action: Record containment
    topic: Spill
    help: When it stopped spreading.
    after: confirmation_sent
    follows: spill_reported
    of_place: true
    field_work: true
    fields:
      how: {type: text, label: How, help: "Such as booms, absorbent or a plugged drain."}
      done_by: &done_by {type: text, label: By whom}
      cleanup_by: {type: date, label: Cleanup expected by, lies: ahead, help: The spill comes up on Today for this date.}
  spill_cleaned_up:
    label: Spill cleaned up
    action: Record the cleanup
    topic: Spill
    after: spill_contained
    follows: spill_reported
    of_place: true
    field_work: true
    fields:
      left: {type: choice, label: Result, required: true, choices: {removed: It was removed, nothing: There was nothing to recover}}
      done_by: *done_by
      disposal: {type: text, label: Where the waste went}
  spill_letter_issued:
    label: Letter about the spill issued
    action: Write to them about the spill
    topic: Spill
    after: spill_cleaned_up
    follows: release_known
    presumed: false
    fields:
      cleanup_by: {type: date, label: Cleanup asked for by, lies: ahead}
  spill_record_seen:
    label: On-site record of the spill checked
    action: Record a check of their spill record
    topic: Spill
    after: spill_letter_issued
    follows: release_known
    field_work: true
    fields:
      on_site: {type: flag, label: "Is a written record kept on site?", required: true}
      prevention: {type: flag, label: "Does it say what was done to prevent another?"}

clocks:
  notify_emergency:
    label: Call emergency services
    party: respondent
    kind: at_once
    starts:
      - {event: release_known, where: {material: [hazardous, unknown]}}
      - {event: release_known, where: {material: oil}, if: {reading: oil, is: hazardous}}
    due: {count: 0 hours}
    met_by: emergency_notified
    note: This is due at once.
  notify_town:
    label: Tell the town of the spill
    party: respondent
    starts:
      - {event: release_known, where: {material: nonhazardous}}
      - {event: release_known, where: {material: oil}, if: {reading: oil, is: nonhazardous}}
    due: {count: 1 business day}
    met_by: town_notified
  confirm_in_writing:
    label: Confirm the spill in writing
    party: respondent
    starts: {event: town_notified, where: {method: [phone, in_person]}}
    due: {count: 3 business days}
    met_by: confirmation_sent
  keep_record:
    label: Keep a written record of the spill on site
    party: respondent
    kind: retention
    starts: {event: release_known, if: {fact: respondent, is: business}}
    due: {count: 3 years}

  call_dispatch:
    label: Call emergency dispatch about the spill
    party: town
    kind: at_once
    starts:
      event: spill_reported
      if:
        happened: &first_urgent
          event: [spill_reported, spill_identified]
          under: this
          if: &urgent
            any:
              - {field: material, is: [hazardous, unknown]}
              - {all: [{field: material, is: oil}, {reading: oil, is: hazardous}]}
    due: {count: 0 hours, from: *first_urgent}
    met_by: {event: spill_call_made, where: {agency: dispatch, result: [reached, already_knew]}}
    moot_by:
      event: spill_identified
      if: {all: [{not: {happened: {event: spill_identified, repeats: this, order: after}}}, {not: *urgent}]}
    note: The ordinance puts this call on the person responsible. The town makes sure that it is made.
  contain_spill:
    label: See that the spill is contained
    party: town
    kind: at_once
    starts: spill_reported
    due: {count: 0 hours}
    met_by: [spill_contained, spill_cleaned_up]
    note: The person responsible must contain it as soon as they know of it. The town makes sure that someone does.
  clean_up_spill:
    label: See that the spill is cleaned up
    party: town
    starts: spill_reported
    due: {field: cleanup_by, of: {event: spill_contained, under: this, pick: last}}
    met_by: spill_cleaned_up
    no_date: The ordinance sets no date. Staff may set one when they record containment.
  finish_cleanup:
    label: Finish cleaning up the spill
    party: respondent
    starts: {event: spill_letter_issued, if: {field: cleanup_by, stated: true}}
    due: {field: cleanup_by}
    met_by: {event: spill_cleaned_up, shared: true}
    moot_by: {event: spill_letter_issued, order: after, if: {field: cleanup_by, stated: true}}
    note: The ordinance sets no date for cleanup. This is the one that the town's letter asked for.

warnings:
  spill_record_lacking:
    label: The on-site record of the spill is lacking
    on:
      event: spill_record_seen
      if:
        all:
          - {fact: respondent, is: business}
          - {any: [{field: on_site, is: false}, {field: prevention, is: false}]}
          - {not: {happened: {event: spill_record_seen, repeats: this, order: after}}}
    text: A business must keep on site a written record of the discharge, and of what it did to prevent another.

spills:
  emergency: "911"
  materials:
    unknown: Treat it as hazardous until someone knows what it is.
    hazardous: It could do real harm to people, property or the environment, by its nature, strength or amount.
    oil: Fuel, heating oil, motor oil or any other oil.
    nonhazardous: It is known to be neither oil nor hazardous. If in doubt, choose Unknown.
  agencies:
    dispatch: {label: Emergency dispatch, phone: "911", clock: call_dispatch}
  duties:
    emergency: {clock: notify_emergency, text: Call emergency dispatch yourself at once.}
    contain: {text: "Do all that is needed, starting now, to find it, contain it and clean it up."}
    notify: {clock: notify_town, text: "Notify the town by [due]."}
    confirm: {clock: confirm_in_writing, text: "Confirm this call to the town in writing by [due]."}
    record:
      clock: keep_record
      text: >-
        If it came from a commercial or industrial site, keep a written record there of the spill and of what was
        done to prevent another, until at least [due].
