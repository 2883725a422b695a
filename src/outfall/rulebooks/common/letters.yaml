# Sending any letter whose service the ordinance does not regulate, and so starts no clock.

events:
  letter_served:
    label: Letter sent
    action: Record that a letter was sent
    topic: Other letters
    help: For mail, give the day it was mailed.
    after: payment_received
    presumed: false
    field_work: true
    fields:
      method: {type: choice, label: Method, choices: methods, required: true}
      tracking: {type: text, label: Tracking number}
  letter_returned:
    label: Letter returned by the post office
    action: Record that a letter came back
    topic: Other letters
    after: letter_served
    follows: letter_served
    fields:
      reason: {type: choice, label: Reason, choices: return_reasons}
    offer: &awaiting
      happened: &in_the_mail
        event: letter_served
        where: {method: [certified_mail, registered_mail, certified_and_first_class_mail]}
        if: {not: {happened: {event: [letter_delivered, letter_returned], under: this}}}
  letter_delivered:
    label: Letter delivered
    action: Record delivery of a letter
    topic: Other letters
    help: The delivery date on the return receipt or the tracking page.
    after: letter_served
    follows: letter_served
    offer: *awaiting

warnings:
  letter_in_the_mail:
    label: Letter mailed, delivery not yet confirmed
    kind: mail
    on: *in_the_mail
    text: Record the return receipt when it comes, or record that the letter came back.
  letter_came_back:
    label: A letter came back
    kind: mail
    on:
      event: letter_served
      if:
        all:
          - {happened: {event: letter_returned, under: this}}
          - {not: {happened: {event: letter_delivered, under: this}}}
          - {not: {happened: {event: letter_served, repeats: this, order: after}}}
    text: It was not received. Send it again.
