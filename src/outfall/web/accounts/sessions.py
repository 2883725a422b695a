"""Django's sessions in the database, read with SQL that is written once."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from outfall.web.towns.prepared import prepared

_sessions = prepared(lambda key: Session.objects.filter(session_key=key))


class SessionStore(db.SessionStore):  # Its name is part of each session's signature.
    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        found = _sessions(key) if key.isalnum() else []
        if found and found[0].expire_date > timezone.now():
            return found[0]
        self._session_key = None
        return None
