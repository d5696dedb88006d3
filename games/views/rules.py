from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from collection.cards import publisher
from collection.catalogue.services import current_catalogue
from games.rulebook.forms import consultation
from games.rulebook.page import sections


@require_safe
@vary_on_headers("HX-Target")
def rules(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    referee = consultation(request.GET, catalogue)
    if request.headers.get("HX-Target") == "referee-found":
        return render(request, "games/referee/found.html", {"referee": referee})
    context = {"referee": referee, "sections": sections(catalogue), "publisher": publisher}
    way_back = request.GET.get("back", "")
    if not url_has_allowed_host_and_scheme(way_back, allowed_hosts=None):
        way_back = ""
    return render(request, "games/rules.html", context | {"way_back": way_back})
