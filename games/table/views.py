from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cubecreatures.tables.turns import table_of
from games.models import Game


def table(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "games/table/waiting.html", {"table": table_of(Game, pk, request.user)})
