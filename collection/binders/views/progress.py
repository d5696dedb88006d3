"""How far a binder has come, and how far it has to go."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from collection.binders.filling import chart_of, found_by_packs
from collection.binders.forecast import ODDS, Forecast
from collection.binders.progress import (
    Pocket,
    best_first,
    main_set_in,
    pockets_of,
    progress_of,
)
from collection.binders.views.choosing import chosen, page
from collection.cards.card import Catalogue
from collection.catalogue.services import current_catalogue
from cubecreatures.common.charts import Bar

MISSING_SHOWN = 12


@require_safe
def full_set(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    pockets = pockets_of(binder, catalogue)
    context = headline(pockets, catalogue) | bars(pockets)
    main, forecast = context["main"], context["forecast"]
    context |= {
        "chart": chart_of(found_by_packs(binder, main), main, forecast),
        "percent_new": round(100 * forecast.chance_of_new),
        "rarest": best_first(main.needs, catalogue)[:MISSING_SHOWN],
        "odds": ODDS,
    }
    return page(request, "full_set", binder, context)


def headline(pockets: list[Pocket], catalogue: Catalogue) -> dict[str, Any]:
    main = main_set_in(pockets)
    return {
        "main": main,
        "forecast": Forecast(main.missing, catalogue),
        "total": sum(pocket.total for pocket in pockets),
    }


def bars(pockets: list[Pocket]) -> dict[str, list[Bar]]:
    def bar(label: str, have: int, of: int, tone: str) -> Bar:
        return Bar(label, have, f"{'★ ' if have == of else ''}{have}/{of}", tone, of)

    progress = progress_of(pockets)
    return {
        "rarities": [bar(*row, row.name) for row in progress["rarities"]],
        "sets": [bar(f"{name.capitalize()} set", n, of, "mint") for name, n, of in progress["sets"]]
        + [bar("Foils", n, of, "grape") for _, n, of in progress["foils"]],
    }
