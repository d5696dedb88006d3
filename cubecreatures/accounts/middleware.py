from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from cubecreatures.accounts.models import User


class RenewLogin(MiddlewareMixin):
    """Starts a login's year again, once a day at most."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A poll never reads the session, and must not pay for it here.
        if request.session.accessed and (user_id := request.session.get(SESSION_KEY)):
            now = timezone.now()
            if request.session.get("renewed") != now.date().isoformat():
                request.session["renewed"] = now.date().isoformat()
                User.objects.filter(pk=user_id).update(last_seen=now)
        return response
