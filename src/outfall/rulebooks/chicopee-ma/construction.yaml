# Inspections (231-4B), and what a site must keep to while it is built on (231-5C).

lists:
  inspections:
    initial: Initial inspection
    erosion_control: Erosion control inspection
    bury: Bury inspection
    final: Final inspection
    random: Random inspection

permits:
  topics: {inspections: Site inspections}

events:
  inspection_arranged:
    label: Inspection arranged
    action: Arrange an inspection
    topic: Site inspections
    help: The day on which the applicant asked. Arranging the same kind again replaces its date.
    after: discharge_planned
    field_work: true
    sent_in:
      label: A request for an inspection
      help: Say which (initial, erosion control, bury or final), when the site will be ready, and whom to meet there.
      filing: >-
        It is not arranged until the City gives you a date. Do not backfill any drainage before the bury inspection
        (§ 231-4B(1)).
      on:
        event: [application_received, plan_approved, performance_bond_posted, work_started, inspection_arranged, site_inspected]
        if:
          all:
            - any: [{field: basis, stated: false}, {field: basis, is: [development, named_development]}]
            - &unfinished
              not:
                any:
                  - {happened: {event: site_inspected, where: {kind: final, result: passed}}}
                  - {happened: {event: [completion_approved, application_withdrawn, application_denied], order: after}}
    fields:
      kind: {type: choice, label: Inspection, required: true, choices: inspections}
      date: {type: date, label: To be held, required: true, timed: true, lies: ahead}
      contact: {type: text, label: Whom to meet there}
  site_inspected:
    label: Site inspected
    action: Record an inspection
    topic: Site inspections
    after: inspection_arranged
    field_work: true
    fields:
      kind: {type: choice, label: Inspection, required: true, choices: inspections}
      result: {type: choice, label: Result, required: true, choices: {passed: Passed, failed: Failed}}
      inspector: {type: text, label: Inspector, required: true}
      qualified: {type: text, label: Qualified by, help: The inspector's training or experience in erosion and sediment control.}
      findings: {type: text, label: What does not comply, rows: 4}
      met: {type: text, label: Standards met, rows: 2}
      not_applicable: {type: text, label: Standards that did not apply, rows: 2}
  work_started:
    label: Land disturbance began
    action: Record the start of work
    topic: Construction and upkeep
    after: transfer_completed
    field_work: true
    sent_in:
      label: Notice that you have begun work on the site
      help: Give the day.
      on:
        event: [plan_approved, plan_waived]
        if: {all: [*unfinished, {not: {happened: {event: [work_started, construction_completed]}}}]}
  work_stopped:
    sent_in:
      label: Notice that earthwork has stopped
      help: Give the day, and the part of the site.
      on: &building
        event: [work_started, site_inspected]
        if:
          all:
            - any: [{happened: work_started}, {field: kind, is: &during_work [erosion_control, bury, random]}]
            - not: {happened: {event: [construction_completed, completion_approved]}}
  work_resumed:
    sent_in: {label: Notice that earthwork has resumed, help: Give the day.}
  soil_stabilized:
    sent_in: {label: A report that the soil is stabilized, help: &how "Say what was done, and when. Photos help."}
  construction_completed:
    sent_in:
      label: Notice that construction is complete
      help: Give the day.
      filing: This does not approve the work or release a bond. Ask for the final inspection too (§ 231-4B(1)(d)).
      on: *building
  cover_prepared:
    label: Vegetative cover prepared for winter
    action: Record the winter cover
    topic: Construction and upkeep
    after: soil_stabilized
    field_work: true
    sent_in: {label: A report that the winter cover is prepared, help: *how}
  wetland_diversion_approved:
    label: Diversion of runoff toward a wetland approved
    action: Approve runoff toward a wetland
    topic: Site inspections
    after: work_started
    fields:
      what: {type: text, label: What is approved, required: true, rows: 2}
      consulted:
        type: choice
        label: Who was consulted
        required: true
        choices: {commission: The Conservation Commission, agent: The Conservation Agent, neither: Neither}
      consulted_on: {type: date, label: Consulted on, lies: behind}
      advice: {type: text, label: What they said, rows: 2}
  neighbor_diversion_filed:
    label: Consent to runoff onto other land filed
    action: File a neighbor's consent to runoff
    topic: Site inspections
    help: Attach the easement or agreement.
    after: work_started
    fields:
      what: {type: text, label: The runoff and the land that takes it, required: true, rows: 2}
      landowner: {type: text, label: Owner of that land, required: true}
      consent:
        type: choice
        label: Form of consent
        required: true
        choices: {easement: A drainage easement, agreement: The owner's written agreement, neither: Nothing in writing}
  practice_use_approved:
    label: Use of a permanent practice during construction approved
    action: Approve early use of a permanent practice
    topic: Site inspections
    after: work_started
    fields:
      what: {type: text, label: The practice and its use, required: true, rows: 2}
      conditions: {type: text, label: Conditions, rows: 2, help: Such as how it is to be protected and restored.}
  deficiencies_noticed:
    label: Deficiency notice issued
    action: Write a deficiency notice
    topic: Site inspections
    after: work_resumed
    presumed: false
    fields:
      deficiencies: {type: text, label: What does not comply, required: true, rows: 6}
      correct_by: {type: date, label: Correct by, lies: ahead, help: The chapter says only "promptly". The date is yours to set.}
  deficiencies_reported:
    label: Deficiencies reported corrected
    action: Record their report of correction
    topic: Site inspections
    after: deficiencies_noticed
    follows: deficiencies_noticed
    sent_in:
      label: A report that the deficiencies are corrected
      help: *how
      on: {event: deficiencies_noticed, if: {not: {happened: {event: deficiencies_corrected, under: this}}}}
  deficiencies_corrected:
    label: Deficiencies found corrected
    action: Record that the deficiencies are corrected
    topic: Site inspections
    after: deficiencies_reported
    follows: deficiencies_noticed
    field_work: true
  deficiencies_referred:
    label: Deficiencies referred for enforcement
    action: Record a referral for enforcement
    topic: Site inspections
    after: deficiencies_noticed
    follows: deficiencies_noticed
    fields:
      case: {type: text, label: Case number, required: true}

clocks:
  hold_initial_inspection: &hold
    label: Initial inspection
    party: town
    kind: appointment
    cite: 231-4B(1)(a)
    starts: {event: inspection_arranged, where: {kind: initial}}
    due: {field: date}
    met_by: {event: site_inspected, where: {kind: initial}}
    moot_by:
      - {event: inspection_arranged, where: {kind: initial}, order: after}
      - &dropped {event: [application_withdrawn, application_denied], shared: true}
  hold_erosion_inspection:
    <<: *hold
    label: Erosion control inspection
    cite: 231-4B(1)(b)
    starts: {event: inspection_arranged, where: {kind: erosion_control}}
    met_by: {event: site_inspected, where: {kind: erosion_control}}
    moot_by: [{event: inspection_arranged, where: {kind: erosion_control}, order: after}, *dropped]
  hold_bury_inspection:
    <<: *hold
    label: Bury inspection
    cite: 231-4B(1)(c)
    starts: {event: inspection_arranged, where: {kind: bury}}
    met_by: {event: site_inspected, where: {kind: bury}}
    moot_by: [{event: inspection_arranged, where: {kind: bury}, order: after}, *dropped]
  hold_final_inspection:
    <<: *hold
    label: Final inspection
    cite: 231-4B(1)(d)
    starts: {event: inspection_arranged, where: {kind: final}}
    met_by: {event: site_inspected, where: {kind: final}}
    moot_by: [{event: inspection_arranged, where: {kind: final}, order: after}, *dropped]
  hold_random_inspection:
    <<: *hold
    label: Random inspection
    cite: 231-4B(2)
    starts: {event: inspection_arranged, where: {kind: random}}
    met_by: {event: site_inspected, where: {kind: random}}
    moot_by: [{event: inspection_arranged, where: {kind: random}, order: after}, *dropped]
  notify_deficiencies:
    label: Say in writing what failed the inspection
    party: town
    cite: 231-4B(2)
    starts: {event: site_inspected, where: {result: failed}}
    no_date: The chapter sets no date for the notice.
    met_by: {event: deficiencies_noticed, shared: true}
    moot_by: {event: site_inspected, where: {result: passed, kind: final}, shared: true}
  correct_deficiencies:
    label: Correct the deficiencies
    party: respondent
    cite: 231-4B(2)
    starts: deficiencies_noticed
    due: {field: correct_by}
    no_date: The chapter says "promptly", and staff set no date.
    met_by: {event: deficiencies_corrected, under: this}
    moot_by: {event: deficiencies_referred, under: this}
  check_deficiencies:
    label: Check the correction that was reported
    party: town
    cite: 231-4B(2)
    starts: deficiencies_reported
    no_date: The chapter sets no date.
    met_by: [{event: deficiencies_corrected, shared: true}, {event: site_inspected, any_thread: true, shared: true}]
  prepare_cover:
    label: Prepare vegetative cover for winter
    party: respondent
    cite: 231-5C(3)
    starts:
      - {event: work_started, if: {not: {happened: {event: work_started, order: before}}}}
      # Where nobody recorded the start, the first inspection of the work shows that it had begun.
      - event: site_inspected
        where: {kind: *during_work}
        if:
          not:
            any:
              - {happened: work_started}
              - {happened: {event: site_inspected, where: {kind: *during_work}, order: before}}
              - {happened: {event: site_inspected, where: {kind: final, result: passed}, order: before}}
              - {happened: {event: [construction_completed, completion_approved], order: before}}
    due: {yearly: 11-01}
    every: 1 year
    met_by: cover_prepared
    moot_by: [{event: site_inspected, where: {kind: final, result: passed}}, completion_approved]

defects:
  approved_uninspected:
    label: The site has had no initial inspection
    cite: 231-4B(1)(a)
    on: {event: plan_approved, if: {not: {happened: {event: site_inspected, where: {kind: initial}}}}}
    text: The initial inspection comes before the approval of any plan.
    remedy: Have the applicant arrange it, and record it. Then approve the plan.
  diversion_unconsulted:
    label: Neither the Conservation Commission nor its Agent was consulted
    cite: 231-5C(8)
    on: {event: wetland_diversion_approved, where: {consulted: neither}}
    text: The Superintendent approves runoff toward a wetland resource area only in consultation with one of them.
    remedy: Consult one of them first.
  diversion_unconsented:
    label: The landowner's consent is not in writing
    cite: 231-5C(8)
    on: {event: neighbor_diversion_filed, where: {consent: neither}}
    text: Runoff may be turned toward another's land only under a drainage easement or that owner's written agreement.
    remedy: Ask the applicant for one or the other.

warnings:
  approved_after_failure:
    label: The last initial inspection failed
    cite: 231-4B
    on:
      event: plan_approved
      if: {field: result, of: {event: site_inspected, where: {kind: initial}, order: before, pick: last}, is: failed}
    text: Have what it found corrected, and inspect again.
  inspector_unqualified:
    label: Nothing shows that the inspector is qualified
    cite: 231-4B(2)
    on: {event: site_inspected, if: {field: qualified, stated: false}}
    text: A qualified person must inspect. Correct the entry to give their training or experience, or have the inspection repeated.
  passed_with_findings:
    label: The inspection passed although something does not comply
    cite: 231-4B(2)
    on: {event: site_inspected, where: {result: passed}, if: {field: findings, stated: true}}
    text: The work is either approved, or the applicant is told in writing how it falls short. Check the result.
  inspected_before_initial:
    label: No initial inspection has passed
    cite: 231-4B(1)(a)
    on:
      event: site_inspected
      where: {kind: [erosion_control, bury, final]}
      if:
        all:
          - &applied {happened: application_received}
          - not: {happened: {event: site_inspected, where: {kind: initial, result: passed}, order: before}}
    text: This inspection is on record out of its order.
  inspected_before_controls:
    label: No erosion control inspection has passed
    cite: 231-4B(1)(b)
    on:
      event: site_inspected
      where: {kind: [bury, final]}
      if: {not: {happened: {event: site_inspected, where: {kind: erosion_control, result: passed}, order: before}}}
    text: This inspection is on record out of its order. If that one was made on paper, record it with its date.
  final_before_bury:
    label: No bury inspection has passed
    cite: 231-4B(1)(c)
    on:
      event: site_inspected
      where: {kind: final}
      if: {not: {happened: {event: site_inspected, where: {kind: bury, result: passed}, order: before}}}
    text: Underground drainage is inspected before it is backfilled. A site with none needs no such inspection.
  work_before_approval:
    label: Work began before the plan was approved or waived
    cite: 231-3B
    on: {event: work_started, if: {all: [*applied, {not: {happened: {event: [plan_approved, plan_waived], order: before}}}]}}
    text: No land may be disturbed until the chapter is complied with.

construction:
  cite: 231-4B
  qualified: >-
    An inspector must know erosion and sediment control and pollution prevention, and have the skills and training to
    judge a site's conditions and how well its controls work (§ 231-4B(2)). The chapter names no certificate.
  in_order: [initial, erosion_control, bury, final]
  before_work: initial
  active:
    event: [work_started, plan_approved, site_inspected]
    if: *unfinished
  dates: [stabilize_soil, prepare_cover]
  approvals: [wetland_diversion_approved, neighbor_diversion_filed, practice_use_approved]
