include: [common/letters-requirements, common/letters-facilities]

letters:
  practices:
    signers: &signers Highway Superintendent
    parts:
      authority:
        required_by: 194-9
        keep: § 194-9
        text: >-
          Under § 194-9 of its [ordinance], the [town] requires you to use the best management practices below. A
          business must guard against accidental discharges, and whoever is responsible for a property that is or may be
          the source of an illicit discharge or connection, or of contaminated stormwater, must use the further practices
          that the Town requires.
      check:
        text: >-
          Tell us when they are in place, and we will come to check. Not using them is a violation. If you hold a valid
          SPDES stormwater permit for industrial activity and keep all of its terms as far as is practicable, that counts
          as compliance (§ 194-9C): send us the proof.
  reports:
    signers: *signers
    parts:
      authority:
        required_by: 194-8A(1)(d)
        keep: notice of violation
        text: >-
          The [town] has issued you a notice of violation of its [ordinance]. This letter sets out the monitoring,
          analysis and reports that are required under that notice (§ 194-8A(1)(d)).
  reports_ended: {signers: *signers}
  equipment:
    signers: *signers
    parts:
      authority:
        required_by: 194-12D
        keep: reasonably necessary
        text: >-
          Under § 194-12D of its [ordinance], the [town] requires you to install monitoring equipment that is reasonably
          necessary to tell whether your facility complies with that law.
  permit_proof:
    signers: *signers
    parts:
      authority: &proof
        required_by: 194-11
        keep: § 194-11
        text: >-
          Anyone who is subject to a SPDES stormwater permit for industrial or construction activity must keep all of
          its terms. Under § 194-11 of its [ordinance], the [town] requires proof of that, in a form that it accepts,
          before it allows discharges to the storm sewer system.
  permit_proof_accepted: {signers: *signers}
  permit_proof_rejected:
    signers: *signers
    parts:
      authority: *proof
