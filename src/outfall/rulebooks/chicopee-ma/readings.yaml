readings:
  closed_days:
    cite: Mass. G.L. c. 4, § 9 and c. 41, § 110A
    reason: The chapter is silent. The statutes extend the time for an act that falls due when offices are closed.
  returned_mail: {cite: 231-15}
  approved_connections: {cite: 231-7D}
  oil: null
  hearing_window:
    label: the time to ask for a hearing
    cite: 231-13C(2), (6)
    reason: The two subsections disagree. Under the later date, no timely request is ever turned away.
    default: later
    options:
      later: The later of 7 days from service and 7 working days from issue governs.
      from_service: The time is 7 days from service of the order.
      from_issue: The time is 7 working days from issue of the order.
  hearing_length:
    label: the time to conclude a hearing
    cite: 231-13C(3)
    reason: The further 30 days may run from the hearing's start or from the last day for starting it. The earlier date is safe under both.
    default: earlier
    options:
      earlier: The hearing must end 30 days after it starts, or 60 days after the request if that is earlier.
      from_start: The hearing must end 30 days after it starts.
      from_request: The hearing must end 60 days after the request.
  majority:
    label: the vote that a decision needs
    cite: 231-13C(7)
    reason: A majority of the quorum may mean of those present or of four. A vote that passes the first test passes both.
    default: of_those_present
    options:
      of_those_present: A decision needs the votes of more than half of the commissioners present.
      of_four: A decision needs three votes, a majority of the quorum of four, however many are present.
  prior_offenses:
    label: which prior offenses raise a ticket
    cite: 231-21C
    reason: The section sets no time limit on earlier violations.
    default: all
    options:
      all: Every prior offense counts, however old.
      this_chapter: Only offenses committed since this chapter took effect count.
  civil_limit:
    label: the limit on the civil penalty
    cite: 231-21A(1)
    reason: One sentence gives both $1,000 and $5,000. A penalty within the lower limit stands under either.
    default: lower
    options:
      lower: The civil penalty is up to $1,000 for each violation and day.
      higher: The civil penalty is up to $5,000 for each violation and day.
  order_days:
    label: days of disobeying an order
    cite: 231-13C(6)
    reason: Each such day is an additional offense, but the text does not say that one day can be fined twice.
    default: once
    options:
      once: A day of disobeying an order is an offense, unless that day is already counted for the violation.
      twice: A day of disobeying an order is an offense on top of that day's violation.
  interest_start:
    label: when interest on costs starts
    cite: 231-14B(2)
    reason: Interest starts after the 31st day from when the costs are first due, and the text does not say which day that is.
    default: after_due_date
    options:
      after_due_date: Interest runs after the 31st day from the last day for payment.
      after_notice: Interest runs after the 31st day from receipt of the notice of costs, or from the decision on a protest.
  interest_year:
    label: the year used for interest
    cite: Mass. G.L. c. 59, § 57
    reason: The statute gives the yearly rate but no way of counting days. The longer year gives the lower amount.
    default: days_365
    options:
      days_365: Interest is for actual days over a year of 365.
      days_360: Interest is for actual days over a year of 360.
  renewal:
    label: when a renewal is due
    cite: 231-9A(1)(b)
    reason: A user must apply when its permit is within 90 days of expiring, which marks when the duty begins rather than when it ends.
    default: at_expiry
    options:
      at_expiry: The time to renew opens 90 days before the permit expires, and ends when it does.
      days_before: The application is due 90 days before the permit expires.
  short_transfer_notice:
    label: notice of a transfer that is under 60 days
    cite: 231-9D(2)
    reason: The permit is void for want of advance notice, and a short notice is still given in advance.
    default: late
    options:
      late: A short notice is late, and the permit stands.
      void: A short notice voids the permit.
  sump_pumps:
    label: which sump pumps are exempt
    cite: 231-7D(7), (8)
    reason: The exemption for existing residential sump pumps would mean nothing if the one for pumped groundwater covered them all.
    default: existing_residential
    options:
      existing_residential: A clean sump pump is exempt only if it serves a home and was there when the chapter was adopted.
      any_clean: Any sump pump is exempt when its water is clean, as pumped groundwater.
  road_maintenance:
    label: what road maintenance is exempt from
    cite: 231-5D(9)(b)
    reason: The subsection is about pollutant removal, so its reference to the infiltration criteria looks like a slip. It bears on plan review, and on no deadline or penalty.
    default: pollutant_removal
    options:
      pollutant_removal: Road maintenance is exempt from the pollutant removal of 231-5D(9)(a).
      as_written: Road maintenance is exempt from the infiltration criteria of 231-5D(10)(a).
