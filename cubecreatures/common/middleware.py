from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from cubecreatures.common.errors import refusal_response
from cubecreatures.common.refusals import Refusal
from cubecreatures.common.storage import refusal_for

POLICY = (
    "default-src 'self'; script-src 'self'; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class SafeHeaders(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response["Content-Security-Policy"] = POLICY
        # The back button must not bring back an old table, or someone else's hand.
        response.setdefault("Cache-Control", "no-store")
        return response


class ShowRefusals(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        refusal = error if isinstance(error, Refusal) else refusal_for(error)
        return refusal_response(request, refusal) if refusal else None
