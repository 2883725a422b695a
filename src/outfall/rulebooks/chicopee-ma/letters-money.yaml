include: common/letters-money

letters:
  bill:
    signers: Superintendent
    parts:
      authority:
        text: >-
          Under §§ 231-20, 231-21A(2) and 231-24 of the [ordinance], the [town] may charge a violator what enforcement
          actually cost. It has incurred the costs below because of the violation at [property]. They are separate from
          its other fees and charges.
  receipt: {signers: Superintendent}
  payoff: {signers: Superintendent}

  cost_notice:
    label: Notice of costs
    title: Notice of Costs of Abatement
    event: cost_notice_sent
    served_by: cost_notice_served
    signers: Superintendent
    # The 30 days run from receipt, so these are the ways that prove it.
    methods: &methods
      hand: {text: By hand delivery, in_person: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
      certified_and_first_class_mail: {text: "By certified mail, return receipt requested, and by first-class mail", mailed: true}
    questions:
      work: {label: The work that was done, required: true, noted_on: abatement_completed}
    blanks:
      day_the_work_ended: &ended {day: {event: abatement_completed}}
      list_of_costs: {money: {figure: items, account: costs}}
      cost_of_the_work: {money: {figure: unbilled, account: costs, records: total}}
      amount_owed: &owed {money: {figure: owed, account: costs}}
      period_to_protest: {period: protest_costs}
      rate_of_interest: &rate {money: {figure: rate}}
      last_day_to_notify: {day: {clock: notify_costs}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Work finished on: "[day the work ended]"
      Costs: "[cost of the work]"
    parts:
      authority:
        label: The authority for the notice
        text: >-
          The [town] has abated a violation of the [ordinance] at [property]. Under § 231-14B, its expenses are charged
          to the violator or the owner of the property, and each is given this notice.
      work: {label: The work, heading: The work and its costs, text: "[work]"}
      items:
        label: The costs incurred
        heading: The work and its costs
        required_by: 231-14B(2)
        keep: administrative costs
        text: |-
          [list of costs]

          With any administrative costs, the total is [cost of the work].
      pay:
        label: The amount, and when and where to pay
        heading: Pay or protest
        boxed: true
        required_by: 231-14B(2)
        text: |-
          You owe [amount owed] for abatement in this case. Payment must reach us within [period to protest] after you receive this notice. Make it out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      protest:
        label: The right to protest
        heading: Pay or protest
        required_by: 231-14B(2)
        keep: [written protest, amount, basis]
        text: >-
          You may instead object to the amount of the costs or to their basis. File a written protest with the
          [enforcer] at [office address] within [period to protest] after you receive this notice. Payment is then due
          30 days after the decision on it, or after a court's final decision.
      lien:
        label: The lien and interest
        heading: If it is not paid
        required_by: 231-14B(2)
        keep: [special assessment, lien, interest]
        text: >-
          Costs that are not paid in time become a special assessment against the owner and a lien on the property.
          After the 31st day from when they fall due, they bear interest at the rate in G.L. c. 59, § 57, now
          [rate of interest] a year.
      contact: &contact
        label: Whom to contact
        heading: Questions
        text: Contact the [department] at [contact], and mention case [case number].
    cautions:
      - text: >-
          Both the violator and the owner of the property must get this notice (§ 231-14B(2)). Write one to each.
          Record administrative costs first: none can be added afterwards.
      - if: {clock: notify_costs, status: late}
        text: The time to give this notice ended on [last day to notify]. Ask the City Solicitor whether the lien is at risk.

  protest_decision:
    label: Decision on the protest
    title: Decision on Protest of Costs
    event: protest_decided
    served_by: letter_served
    signers: Superintendent
    methods: *methods
    questions:
      findings: {label: Reasons for the decision, required: true, help: Answer each objection in the protest.}
      amount: {type: money, label: Costs as decided, required: true, help: "The whole of the costs, before any payment. To affirm them, give the amount in the notice."}
    blanks:
      date_of_the_protest: {day: {event: protest_filed, also: late}}
      costs_in_the_notice: {value: {field: total, of: cost_notice_sent}}
      last_day_to_pay: {day: {clock: pay_costs}}
    facts:
      Property: "[property]"
      Protest filed on: "[date of the protest]"
      Costs in the notice: "[costs in the notice]"
      Costs as decided: "[amount]"
    parts:
      decision:
        label: The decision
        required_by: 231-14B(2)
        text: >-
          Under § 231-14B(2) of the [ordinance], the [enforcer] has considered your protest of [date of the protest]
          against the costs of abatement at [property], and sets those costs at [amount].
      reasons: {label: The reasons, heading: Reasons, text: "[findings]"}
      pay:
        label: When and where to pay
        heading: Payment
        boxed: true
        required_by: 231-14B(2)
        keep: lien
        text: |-
          Whatever part of these costs is unpaid must reach us by [last day to pay]. Otherwise it becomes a special assessment against the owner and a lien on the property, and will bear interest. Make your payment out to the [town], mark it case [case number] and deliver it to:
          [remittance address]
      court:
        label: Further relief
        heading: Further relief
        text: >-
          A user who is aggrieved by an action of the Superintendent may ask the [appeals body] in writing for a hearing,
          within 7 days after the day it is served or given (§ 231-13C). The decision is otherwise final, and further
          relief lies with a court (§ 231-26).
      contact: *contact
    cautions:
      - if: {not: {happened: protest_filed}}
        text: No timely protest is on record, so this decision does not put off payment.

  lien_certificate:
    label: Lien certificate
    title: Certificate of Special Assessment and Lien
    event: lien_certified
    to: collector
    signers: Superintendent
    questions:
      collector: &collector
        label: The collector's name and address
        help: It is offered again next time.
        required: true
        remembered: true
    blanks:
      day_the_work_ended: *ended
      day_of_receipt: {day: {earliest: [{event: cost_notice_received}, {event: cost_notice_served, where: {method: hand}}]}}
      day_of_the_decision: {day: {moment: costs_decided}}
      last_day_to_pay: {day: {clock: pay_costs}}
      unpaid_costs: {money: {figure: principal, account: costs, records: amount}}
      interest_so_far: {money: {figure: interest, account: costs}}
      amount_owed: *owed
      first_day_of_interest: {money: {figure: interest_from, account: costs}}
      daily_interest: {money: {figure: daily_interest, account: costs}}
      rate_of_interest: *rate
      working: {money: {figure: working, account: costs}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Owner: "[owner]"
      Unpaid costs: "[unpaid costs]"
    parts:
      certificate:
        label: The certificate
        required_by: 231-14B(2)
        keep: [special assessment, lien]
        boxed: true
        text: >-
          I certify that [unpaid costs] of the costs that the [town] incurred in abating a violation at [property] is
          unpaid. Under § 231-14B(2) of the [ordinance], it is a special assessment against the owner, [owner], and a
          lien on the property.
      history:
        label: The notice and the time to pay
        heading: How the costs became a lien
        required_by: 231-14B(2)
        text: >-
          The work was finished on [day the work ended]. [respondent] received the notice of costs on
          [day of receipt]. The time to pay ended on [last day to pay].
      protest:
        label: The protest
        heading: How the costs became a lien
        if_known: day_of_the_decision
        text: The costs were protested, and the last decision on the protest was made on [day of the decision].
      amount:
        label: The amount
        heading: The amount
        text: |-
          [working]

          With [interest so far] in interest, [amount owed] is owed on [date of this letter].
      interest:
        label: Interest
        heading: The amount
        required_by: 231-14B(2)
        text: >-
          Interest runs from [first day of interest] at [rate of interest] a year (G.L. c. 59, § 57), which is about
          [daily interest] a day. Please tell the [department] of any payment that you receive.
    cautions:
      - text: >-
          The lien falls on the owner's property, so write this from the owner's own notice of costs. This one rests on
          the notice to [respondent].
      - text: >-
          The ordinance gives no form for this certificate, and does not say how the lien is recorded or added to the
          tax bill. Have the City Solicitor and the collector confirm both.

  lien_release:
    label: Release of lien
    title: Release of Lien
    event: lien_released
    to: collector
    signers: Superintendent
    questions:
      collector: {<<: *collector, carried_from: lien_certificate}
    blanks:
      date_of_the_lien_certificate: {day: {event: lien_certified}}
      costs_certified: {value: {field: amount, of: lien_certified}}
    facts:
      Property: "[property]"
      Parcel: "[parcel]"
      Owner: "[owner]"
      Certified on: "[date of the lien certificate]"
      Costs certified: "[costs certified]"
    parts:
      release:
        label: The release
        boxed: true
        text: >-
          On [date of the lien certificate], we certified the costs of an abatement at [property] as a special
          assessment and lien under § 231-14B(2) of the [ordinance]. Nothing is now owed on those costs or their
          interest, and the [town] releases the lien.
      request:
        label: What the collector is asked to do
        text: Please take the assessment off your records and, if the lien was recorded, record its release.
    afterwards: Give the owner a copy.
