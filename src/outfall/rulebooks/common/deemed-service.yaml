# For an ordinance under which a mailed notice is served after so many days, whether or not it arrives.
# Include it after common/enforcement, and give the moment `receipt` its `time`.

readings:
  returned_mail: null

events:
  notice_served:
    suggest: {all: [{happened: notice_issued}, {not: {happened: notice_served}}]}
  notice_received: {suggest: null, offer: null}
  mail_returned:
    offer:
      all:
        - {happened: {event: notice_served, annulled: false, if: {not: {field: method, is: hand}}}}
        - {not: {happened: mail_returned}}
        - {not: {correction: claimed}}

moments:
  receipt: {label: Service of the notice, time: null}

warnings:
  notice_in_the_mail: null
  notice_came_back:
    label: The notice came back
    on: {event: mail_returned, annulled: false, if: {not: {happened: {event: [notice_served, notice_received], order: after}}}}
    text: Its deadlines still run from the mailing. Ask the town attorney whether to issue a new one before acting on them.
