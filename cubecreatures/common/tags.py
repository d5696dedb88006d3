"""Page parts that every template can use."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import segno
from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from cubecreatures.common import home_network
from cubecreatures.common.charts import Bar
from cubecreatures.common.sharing import public_url

register = template.Library()
ICONS = Path(__file__).parent.parent / "static" / "vendor" / "icons"


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A decoration: the words beside it, or an aria-label, must carry the meaning."""
    drawing = (ICONS / f"{name}.svg").read_text().partition("<svg")[2].partition(">")[2]
    return mark_safe(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{" ".join(drawing.split())}'
    )


@register.simple_block_tag
def heading(content: SafeString, back: str, back_to: str) -> SafeString:
    """An inner page's title, after an arrow to the address `back`, which `back_to` names."""
    context = {"title": content, "back": back, "back_to": back_to}
    return render_to_string("components/heading.html", context)


@register.inclusion_tag("components/bars.html")
def bars(rows: Iterable[Bar]) -> dict[str, Any]:
    rows = list(rows)
    largest = max((bar.interval[1] if bar.interval else bar.value for bar in rows), default=0)

    def percent(bar: Bar, value: float) -> str:
        return f"{min(100, 100 * value / (bar.out_of or largest or 1)):.1f}%"

    return {
        "rows": [
            (bar, percent(bar, bar.value), [percent(bar, end) for end in bar.interval or ()])
            for bar in rows
        ]
    }


@register.simple_tag
def qr_code(url: str) -> SafeString:
    return mark_safe(segno.make_qr(url).svg_inline(omitsize=True, border=3, light="#fff"))


@register.inclusion_tag("components/link.html", takes_context=True)
def link_to_share(context: template.Context, path: str, label: str) -> dict[str, Any]:
    """A link to copy, with its QR code if other devices can get here."""
    request = context["request"]
    url = public_url(request, path)
    return {
        "request": request,
        "url": url or request.build_absolute_uri(path),
        "reachable": bool(url),
        "label": label,
    }


@register.simple_tag
def site_is_at_home() -> bool:
    return home_network.at_home()


@register.filter
def is_on_this_computer(request: HttpRequest | None) -> bool:
    """A server error's page is drawn with no request."""
    return isinstance(request, HttpRequest) and home_network.on_this_computer(request)


@register.inclusion_tag("components/about_phones.html", takes_context=True)
def about_phones(context: template.Context) -> dict[str, Any]:
    """How to let phones in, or what to try if none gets here. A page says it only once."""
    request = context["request"]
    if getattr(request, "told_about_phones", False):
        return {}
    request.told_about_phones = True
    here = home_network.on_this_computer(request)
    return {
        "shut": public_url(request, "") is None,
        "here": here,
        "none_came": here and not home_network.phones.one_came,
        # A part that htmx asked for is no page to come back to.
        "back": urlsplit(request.headers.get("HX-Current-URL", "")).path or request.path,
    }
