# A conviction here is the event `convicted`, which also imposes the fine.
include: common/court

lists:
  actions: {injunction: Injunction, civil: Civil action against a nuisance, prosecution: Prosecution}

events:
  conviction_entered: null

clocks:
  await_counsel:
    cite: &sections 194-8D, 194-16, 194-18
    moot_by: &convicted {event: convicted, shared: true, if: {field: seeks, of: {event: [action_filed, referred_to_counsel]}, is: prosecution}}
  attend_court:
    cite: *sections
    moot_by:
      - {event: court_date_set, where: {replaces: true}, order: after}
      - {event: action_ended, shared: true}
      - {event: injunction_granted, where: {term: permanent}, shared: true}
      - *convicted
  obey_court: {cite: "194-16, 194-18"}

tracks:
  court:
    cite: *sections
    stages:
      convicted: {step: convicted, cite: 194-8D}
    ended:
      any:
        - {happened: {event: [referral_declined, action_ended], under: this}}
        - {happened: {event: injunction_granted, where: {term: permanent}, under: this}}
        - all: [{field: seeks, is: prosecution}, {happened: {event: convicted, order: after}}]
