from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from collection.cards import publisher
from collection.catalogue.services import current_catalogue
from games.rulebook.page import opening_and_sections


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    opening, sections = opening_and_sections(current_catalogue())
    context = {"opening": opening, "sections": sections, "publisher": publisher}
    way_back = request.GET.get("back", "")
    if not url_has_allowed_host_and_scheme(way_back, allowed_hosts=None):
        way_back = ""
    return render(request, "games/rules.html", context | {"way_back": way_back})
