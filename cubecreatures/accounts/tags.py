from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cubecreatures.accounts.models import face_url, first_face

register = template.Library()


@register.simple_tag
def face(of: Any, classes: str = "", mood: str = "") -> SafeString:
    """Of a profile, a seat, a name such as a bot's, or with nothing a stranger. The words beside
    it must say who it is."""
    of = of or first_face()
    url = face_url(of) if isinstance(of, str) else of.face_url
    url += f"?mood={mood}" if mood else ""
    return format_html('<img class="{}" src="{}" alt="">', f"face {classes}".strip(), url)
