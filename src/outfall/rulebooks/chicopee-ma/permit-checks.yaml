# What is due in an application, and what would not stand. Each rule needs an event or a field that a permit entered
# without an application lacks.

clocks:
  apply_as_required:
    label: Apply for a permit
    party: respondent
    cite: 231-9A(1)
    starts: application_required
    due: {field: apply_by}
    no_date: The chapter sets no date, and staff set none.
    met_by: {event: [application_received, application_complete], early: true}
  revise_application:
    label: Revise the application
    party: respondent
    cite: 231-9B(2)
    starts: application_returned
    due: {field: resubmit_by}
    no_date: The chapter sets no date, and staff set none. It is not processed until then.
    met_by: [{event: [application_resubmitted, application_complete], shared: true}]
    moot_by: &ended [{event: [application_withdrawn, application_denied], shared: true}]
  prove_assurance:
    label: Submit proof of financial assurance
    party: respondent
    cite: 231-23
    starts: assurance_required
    no_date: The chapter sets no date. The permit waits for it.
    met_by: {event: assurance_received, where: {sufficient: true}, shared: true}
    moot_by: *ended
  apply_before_discharge:
    moot_by: *ended

defects:
  signer_unauthorized:
    label: The signer is not an authorized representative
    cite: 231-2, 231-9B(1)(d)
    on: {event: application_certified, where: {capacity: other}}
    text: Only the persons that the definition lists, or one whom they designate in writing, can certify an application.
    remedy: Have one of them sign, or designate this person in writing.
  signer_undesignated:
    label: No written designation is on file
    cite: 231-2, 231-9B(1)(d)
    on: {event: application_certified, where: {capacity: designated}, if: {not: {happened: representative_designated}}}
    text: A designation counts only if it is in writing and submitted to the Superintendent.
    remedy: Record the written designation first.
  designation_insufficient:
    label: The designation names no overall responsibility
    cite: 231-2
    on: {event: representative_designated, where: {responsible_for: neither}}
    text: It must name the person or position responsible for the facility's overall operation, or for the company's environmental matters.
    remedy: Ask for a designation that says so.

warnings:
  complete_uncertified:
    label: No authorized representative has certified the application
    cite: 231-9B(1)(d)
    on:
      event: application_complete
      if: {all: [&applied {happened: application_received}, {not: {happened: application_certified}}]}
    text: Record who signed it, or return it as incomplete.
  complete_but_lacking:
    label: The last check found something lacking
    cite: 231-9B(1), (2)
    on:
      event: application_complete
      if:
        any:
          - {field: activities, of: &last_check {event: application_checked, pick: last}, is: lacking}
          - {field: other_information, of: *last_check, is: lacking}
    text: An incomplete application is not processed. If it has since come in, check the contents again.
  acted_on_incomplete:
    label: The application is not on record as complete
    cite: 231-9B(2)
    on: {event: [plan_approved, permit_issued], if: {all: [*applied, {not: {happened: application_complete}}]}}
    text: An incomplete or inaccurate application is not processed. It is returned for revision.
  permit_before_plan:
    label: The plan is neither approved nor waived
    cite: 231-3B
    on:
      event: permit_issued
      if:
        all:
          - {happened: {event: [application_required, application_received], where: {basis: [development, named_development]}, order: before}}
          - {not: {happened: {event: [plan_approved, plan_waived], order: before}}}
    text: The Superintendent must approve the plan, or a waiver of it, before any permit for a development is issued. This permit would not stand.
  permit_after_denial:
    label: The application was denied or withdrawn
    cite: 231-9B(2)
    on:
      event: permit_issued
      if:
        happened:
          event: [application_denied, application_withdrawn]
          annulled: false
          order: before
          if: {not: {happened: {event: [application_received, application_resubmitted, renewal_applied], order: after}}}
    text: Record a new application first.
  permit_without_assurance:
    label: The financial assurance that was required is not on file
    cite: 231-23
    on:
      event: permit_issued
      if:
        happened:
          event: assurance_required
          annulled: false
          order: before
          if: {not: {happened: {event: assurance_received, where: {sufficient: true}, order: after}}}
    text: The Superintendent may still issue the permit, but it then has no assurance behind it.
  significant_user_unmarked:
    label: They were found to be a significant user
    cite: 231-9A(1)(b)
    on:
      event: permit_issued
      if:
        all:
          - {happened: {event: significant_user_found, order: before}}
          - any: [{field: significant_user, stated: false}, {field: significant_user, is: false}]
    text: The permit does not say so, so no date for renewing it is counted.
