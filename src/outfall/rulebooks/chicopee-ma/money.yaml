include: common/money

lists:
  cost_kinds:
    inspections: Monitoring, inspections and surveillance
    spill_review: Review of accidental discharge procedures and construction
    sampling: Sampling and analysis
    consultant: Consultant's review of an industrial discharge
    legal: Legal costs
    court: "Attorneys' fees and court costs of a suit"
    damages: Actual damage to the city
    nuisance: Removing or abating a nuisance
    other: Other cost that the Superintendent finds necessary
    abatement: Part of the recorded cost of an abatement
    administrative: Administrative cost of an abatement
    borne: Not to be recovered

events:
  cost_recorded:
    fields:
      category:
        help: >-
          A cost cannot be billed until it has a kind. An administrative cost is added to the cost of the abatement,
          if it comes before the notice of costs. Only those two can become a lien.
  civil_penalty_imposed:
    label: Civil penalty imposed by a court
    action: Record a court's civil penalty
    topic: Fines
    after: ticket_decided
    fields:
      amount: {type: money, label: Penalty, required: true}
      offenses: {type: count, label: Number of offenses, required: true, help: One for each violation on each day.}
      pay_by: {type: date, label: Date set for payment, lies: ahead, help: Only if the court set one.}
      judgment: {type: text, label: Court and docket number}
  fine_paid: &of_a_fine
    follows: [civil_penalty_imposed, ticket_issued]
  fine_refunded: *of_a_fine
  fine_waived: *of_a_fine

  cost_notice_sent:
    action: Write the notice of costs
    fields:
      total: {type: money, label: Costs stated in it, help: No more than this can become a lien.}
  cost_notice_served:
    label: Notice of costs served
    action: Record service of the notice of costs
    topic: Costs
    help: For mail, give the day it was mailed. Hand delivery is also receipt.
    after: cost_notice_sent
    follows: cost_notice_sent
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
    suggest:
      any:
        - happened:
            event: cost_notice_sent
            if:
              all:
                - {field: total, stated: true}
                - {field: tracking, stated: false}
                - {not: {happened: {event: [cost_notice_served, cost_notice_received]}}}
        - happened: &came_back
            event: cost_notice_served
            if:
              all:
                - {happened: {event: cost_notice_returned, under: this}}
                - {not: {happened: {event: cost_notice_served, order: after}}}
                - {not: {happened: cost_notice_received}}
  cost_notice_returned:
    label: Notice of costs returned by the post office
    action: Record that the notice of costs came back
    topic: Costs
    after: cost_notice_served
    follows: cost_notice_served
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer:
      all:
        - {happened: cost_notice_served}
        - happened: &in_the_mail
            event: [cost_notice_sent, cost_notice_served]
            if:
              all:
                - {not: {happened: {event: [cost_notice_received, payment_received]}}}
                - {not: {happened: {event: cost_notice_served, where: {method: hand}}}}
                - {not: {happened: {event: [cost_notice_served, cost_notice_returned], order: after}}}
                # A notice that Outfall wrote states its total, and is not in the mail until that is recorded.
                - any: [{field: total, stated: false}, {field: tracking, stated: true}]
  cost_notice_received:
    suggest: {happened: *in_the_mail}
  protest_filed:
    fields:
      grounds: {type: text, label: What it objects to, rows: 3, help: "The amount of the costs, their basis, or both."}
  protest_decided:
    fields:
      findings: {type: text, label: Reasons for the decision, rows: 4}
  lien_certified:
    label: Lien certified to the collector
    action: Write the lien certificate
    topic: Costs
    after: court_decided
    follows: abatement_completed
    presumed: false
    fields:
      amount: {type: money, label: Costs certified, help: Without interest.}
    suggest:
      all:
        - {happened: {event: cost_notice_sent, if: {field: total, stated: true}}}
        - {not: {happened: lien_certified}}
        - {clock: pay_costs, status: overdue}
  lien_released:
    label: Lien released
    action: Write the release of the lien
    topic: Costs
    after: costs_refunded
    follows: lien_certified

clocks:
  pay_bill: {cite: "231-20, 231-21A(2), 231-24"}
  protest_costs:
    starts: [cost_notice_received, &by_hand {event: cost_notice_served, where: {method: hand}}]
  pay_costs:
    starts: [cost_notice_received, *by_hand, protest_decided, court_decided]
  pay_penalty:
    label: Pay the civil penalty
    party: respondent
    cite: 231-21A(1)
    starts: civil_penalty_imposed
    due: {field: pay_by}
    no_date: The court set no date, or none is on record.
    met_by: fine_paid
    in_full: fines
  release_lien:
    label: Release the lien
    party: town
    cite: 231-14B(2)
    starts:
      event: lien_certified
      if: &nothing_owed {any: [{settled: costs}, {clock: pay_costs, status: moot}]}
    once_per: abatement_completed
    no_date: Nothing is owed any longer. The ordinance sets no date for telling the collector.
    met_by: lien_released

defects:
  lien_premature:
    label: The costs are not a lien
    cite: 231-14B(2)
    on: {event: lien_certified, if: {not: {clock: pay_costs, status: overdue}}}
    text: >-
      Costs become a lien only when they are still unpaid 30 days after the notice of costs was received, or 30 days
      after a protest was decided.
    remedy: Record receipt of the notice of costs, decide any protest, and wait until the time to pay has run out.
    stands_from: {end_of: {clock: pay_costs}}
  release_premature:
    label: The costs are not paid off
    cite: 231-14B(2)
    on: {event: lien_released, if: {not: *nothing_owed}}
    text: The lien secures the costs and their interest until nothing is owed.
    remedy: Record the payment or the waiver first. The ledger gives the payoff figure for any day.

warnings:
  costs_in_the_mail:
    on: *in_the_mail
  cost_notice_came_back:
    label: The notice of costs came back
    kind: mail
    cite: 231-14B(2)
    on: *came_back
    text: The 30 days to protest or pay have not started. Serve it again.
  costs_raised:
    label: The decision raises the costs
    cite: 231-14B(2)
    on: {event: protest_decided, if: {field: amount, above: {field: total, of: cost_notice_sent}}}
    text: The Superintendent may affirm the costs or reduce them. This is more than the notice stated.
  penalty_and_ticket:
    label: There is both a ticket and a civil penalty
    cite: 231-21C
    on: {event: civil_penalty_imposed, if: {happened: {event: ticket_issued, annulled: false}}}
    text: A ticket is an alternative to a civil action. Check that the two are not for the same days.

fines:
  further: civil_penalty_imposed
  ranges:
    ticket_issued: {penalty: ticket, on: offense_date}
    civil_penalty_imposed: {penalty: civil}

costs:
  noticed_by: [cost_notice_sent, cost_notice_received]
  certified_by: lien_certified
  released_by: lien_released

ledger:
  note: Enforcement costs are separate from the city's other fees and charges (§ 231-20B).
  kinds:
    inspections: {cite: 231-20A(1)}
    spill_review: {cite: 231-20A(2)}
    sampling: {cite: 231-20A(3)}
    consultant: {cite: 231-20A(4)}
    legal: {cite: 231-20A(5)}
    other: {cite: 231-20A(6)}
    court: {cite: 231-21A(2)}
    damages: {cite: 231-21A(2)}
    nuisance: {cite: 231-24}
    abatement: {use: abatement, cite: 231-14B(2)}
    administrative: {use: added, cite: 231-14B(2)}
    borne: {use: borne}
  accounts:
    recovery: {cite: "231-20, 231-21A(2), 231-24", note: These costs bear no interest and are not a lien.}

tracks:
  recovery: {cite: "231-20, 231-21A(2), 231-24"}
  abatement_costs:
    label: Collecting the costs of abatement
    group: money
    cite: 231-14B(2)
    text: >-
      Within 30 days of finishing the work, the city tells the violator and the owner what it cost. Each may protest.
      Costs that are not paid in time become a lien on the owner's property, and bear interest.
    stages:
      work: {step: abatement_completed, opens: true}
      administration:
        step: {event: cost_recorded, where: {category: administrative}}
        label: Administrative costs added
        action: Add an administrative cost
        note: Add them before the notice goes out.
        optional: true
      notice:
        step: cost_notice_sent
        note: The violator and the owner each get their own. If the owner is not a party yet, add them to the case.
      service: {step: cost_notice_served, optional: true}
      receipt: {step: cost_notice_received, optional: true, note: Not needed after hand delivery.}
      protest: {step: protest_filed, optional: true}
      decision: {step: protest_decided, optional: true}
      court: {step: court_decided, optional: true}
      lien: {step: lien_certified, optional: true, note: Only once the time to pay has run out.}
      payment: {step: payment_received}
      waiver: {step: costs_waived, optional: true}
      release: {step: lien_released, optional: true}
    ended: *nothing_owed
