"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from collection.catalogue.services import current_catalogue
from cubecreatures.tables.models import Table

# The last of them is the foil of the fan.
SHOWCASE = ("022", "078", "017", "091", "015")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    tables = Table.objects.of(request.user).unfinished().prefetch_related("seats")[:12]
    return render(
        request,
        "home.html",
        {
            "showcase": [catalogue[number] for number in SHOWCASE],
            "tables": [(table, table.waits_for(request.user)) for table in tables],
        },
    )
