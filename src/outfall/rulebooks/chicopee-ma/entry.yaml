# 231-25 has no procedure for a warrant. It allows entry by consent, or as far as state law does.
include: [common/entry, common/nuisance]

lists:
  warrant_grounds:
    probable_cause: Reason to believe that there is a violation
    routine: A routine examination, survey or sampling that is reasonably necessary

events:
  nuisance_notice_issued: {follows: [order_issued, nuisance_found]}
  summary_abatement_ordered: null

clocks:
  answer_entry_request: &entry {cite: 231-25}
  make_visit: *entry
  await_warrant: *entry
  use_warrant: *entry
  abate_nuisance:
    cite: 231-24
    moot_by: {event: [abatement_completed, nuisance_withdrawn], shared: true}

defects:
  entry_unauthorized: *entry
  warrant_without_refusal: null

warnings:
  entry_on_other_ground: *entry
  warrant_on_delay: null

tracks:
  entry:
    cite: 231-25
    stages:
      refused: {cite: 231-12A(4), note: Refusing reasonable access is also a ground for terminating the discharge.}
      warrant: {note: The chapter has no procedure for a warrant. Whether state law offers one is for the City Solicitor to say.}
  nuisance:
    cite: 231-24
    text: Any violation is a public nuisance. Direct how it is to be abated. Whoever caused it repays the city's costs.
    stages:
      directed:
        step: {event: [nuisance_notice_issued, order_issued], if: {happened: {event: nuisance_notice_issued, under: this}}}
      summary: null
      order_withdrawn:
        step: {event: order_withdrawn, if: {happened: {event: order_issued, above: this, if: {happened: {event: nuisance_notice_issued, under: this}}}}}
        optional: true
