from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = ("text/", "application/json", "application/vnd.oai.openapi", "image/svg+xml")


class CompressText(GZipMiddleware):
    """A compressed page's length can give away a secret on it to whoever chooses its other text.
    So Django pads each by a random length, and what another site asks for isn't compressed."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(TEXT)
        is_part = response.has_header("Content-Range")
        is_for_another_site = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if not is_text or is_part or is_for_another_site:
            return response
        return super().process_response(request, response)
