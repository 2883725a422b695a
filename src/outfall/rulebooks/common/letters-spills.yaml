# No ordinance calls for this letter. It restates duties that run whether or not it is sent.
# A town gives the section in `basis`, and the ways in which it takes notice in `notify` and `will_confirm`.
letters:
  spill:
    label: Letter about the spill
    title: What You Must Do About the Spill
    event: spill_letter_issued
    served_by: letter_served
    methods:
      hand: {text: By hand delivery, in_person: true}
      email: {text: By e-mail}
      first_class_mail: {text: By first-class mail, mailed: true}
      certified_mail: {text: "By certified mail, return receipt requested", mailed: true}
    questions:
      steps:
        label: Particular steps to ask for
        help: Begin a line with a hyphen and a space to make a list.
      cleanup_by:
        type: date
        label: Date by which to ask for the cleanup
        help: The ordinance sets none. A date given here goes on Today.
        lies: ahead
    blanks:
      material: {value: {field: material, of: release_known}}
      substance:
        value:
          field: substance
          of:
            event: [spill_reported, spill_identified]
            pick: last
            if:  # With two spills on a case, it could be the other's.
              all:
                - {field: substance, stated: true}
                - {not: {happened: {event: spill_reported, if: {happened: {event: spill_reported, order: before}}}}}
      time_you_knew: {time: {event: release_known}}
      last_day_to_notify: {day: {clock: notify_town}}
      period_to_confirm: {period: confirm_in_writing}
      last_day_to_confirm: {day: {clock: confirm_in_writing}}
      day_confirmed: {day: {event: confirmation_sent, pick: last}}
      day_cleaned_up: {day: &cleaned {event: spill_cleaned_up, pick: last}}
      period_to_keep_the_record: {period: keep_record}
      last_day_to_keep_the_record: {day: {clock: keep_record}}
    facts:
      Place: "[property]"
      Substance: "[substance]"
      Material: "[material]"
      Known to you: "[time you knew]"
    parts:
      basis:
        label: Why we are writing
        text: >-
          Our records show that you are responsible for the spill named above, and that you knew of it or suspected it
          on [time you knew]. This letter sets out what the [ordinance] requires of you, and by when.
      unknown:
        label: The material is not yet known
        if: {field: material, of: release_known, is: unknown}
        text: The material has not been identified. Until it is, we treat it as hazardous. Tell us as soon as you know what it is.
      emergency:
        label: The emergency call that is owed
        heading: What you must do, and by when
        boxed: true
        if: {clock: notify_emergency, status: overdue}
        text: >-
          Call emergency dispatch now. You had to do so as soon as you knew of the spill, and we have no record that
          you did. If you have called, tell us when.
      notify:
        label: The notice that is owed
        heading: What you must do, and by when
        boxed: true
        if: {clock: notify_town, status: open}
        text: Notify us of the spill by [last day to notify].
      notify_overdue:
        label: The notice that is overdue
        heading: What you must do, and by when
        boxed: true
        if: {clock: notify_town, status: overdue}
        text: Notify us of the spill now. Your notice was due by [last day to notify], and we have no record of one that counts.
      will_confirm:
        label: How to give notice, and to confirm it
        heading: What you must do, and by when
        boxed: true
        if: {clock: notify_town, status: [open, overdue]}
        text: If you tell us in person or by phone, confirm it in writing within [period to confirm], at [office address].
      confirm:
        label: The written confirmation that is owed
        heading: What you must do, and by when
        boxed: true
        if: {all: [{clock: confirm_in_writing, status: open}, {not: {clock: confirm_in_writing, status: overdue}}]}
        text: Confirm your notice of the spill in writing by [last day to confirm]. Mail it to [office address].
      confirm_overdue:
        label: The written confirmation that is overdue
        heading: What you must do, and by when
        boxed: true
        if: {clock: confirm_in_writing, status: overdue}
        text: >-
          Confirm your notice of the spill in writing now. The time for that has passed, and we have no record of it.
          Mail it to [office address].
      clean_up:
        label: Containment and cleanup
        heading: What you must do, and by when
        boxed: true
        if: {not: &all_clean {all: [{happened: *cleaned}, {not: {clock: clean_up_spill, status: [open, overdue]}}]}}
        text: Take every step that is needed to contain the spill and clean it up. That duty began when you knew of it.
      clean_up_by:
        label: The date for the cleanup
        heading: What you must do, and by when
        boxed: true
        if_known: cleanup_by
        text: We ask that you finish the cleanup by [cleanup by], and tell us when it is done.
      steps:
        label: Particular steps
        heading: What you must do, and by when
        boxed: true
        if_known: steps
        text: |-
          In particular, we ask for the following:

          [steps]
      record:
        label: The record to keep on site
        heading: What you must do, and by when
        boxed: true
        if: {clock: keep_record, status: open}
        text: >-
          If the spill came from a commercial or industrial site that you own or operate, keep a written record there
          of the discharge and of what you have done to prevent another. Keep it for at least
          [period to keep the record], which is until [last day to keep the record].
      called:
        label: The emergency call that was made
        heading: What is already done
        if: {all: [{clock: notify_emergency, status: met}, {not: {clock: notify_emergency, status: overdue}}]}
        text: Our records show that you notified emergency services.
      notified:
        label: The notice that was given
        heading: What is already done
        if: {all: [{happened: town_notified}, {not: {clock: notify_town, status: [open, overdue]}}]}
        text: We have your notice of the spill.
      confirmed:
        label: The confirmation that was sent
        heading: What is already done
        if_known: day_confirmed
        if: {not: {clock: confirm_in_writing, status: [open, overdue]}}
        text: You confirmed it in writing on [day confirmed].
      cleaned_up:
        label: The cleanup that was done
        heading: What is already done
        if: *all_clean
        text: Our records show that nothing was left to clean up as of [day cleaned up].
      not_a_notice:
        label: What this letter is
        heading: About this letter
        text: >-
          This is not a notice of violation, and it imposes no penalty. Failing in these duties may lead to
          enforcement. Other law may require more of you, such as a report to a state or federal agency.
      contact:
        label: Whom to contact
        heading: About this letter
        text: If anything here is wrong, or you have questions, contact the [department] at [contact], and mention case [case number].
    cautions:
      - text: The emergency call cannot wait for a letter. Phone them as well.
        if: {clock: notify_emergency, status: overdue}
