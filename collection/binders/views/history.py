"""The ledger, as a page."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, TextField
from django.db.models.functions import Cast, Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from collection.binders import undoing
from collection.binders.models import Entry, Pack
from collection.binders.progress import Copies, best_first, spread
from collection.binders.views.choosing import chosen, go_to, page
from collection.cards.card import Catalogue
from collection.catalogue.services import current_catalogue

LINES_A_PAGE = 25
# In characters: room for one pack that holds every card, before and after.
LONGEST_RECORD = 20_000


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    entries = undoing.entries_of(request.user).filter(binder=binder).defer("packs")
    lines = Paginator(entries.annotate(undone=F("undone_by")), LINES_A_PAGE)
    shown = lines.get_page(request.GET.get("page"))
    packs = _packs_named(list(shown), catalogue)
    described = [(line, spread(line.cards, catalogue), packs.get(line.pk)) for line in shown]
    return page(request, "history", binder, {"page": shown, "lines": described})


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    opposite = undoing.undo(get_object_or_404(undoing.entries_of(request.user), pk=pk))
    messages.success(request, opposite.note)
    return go_to(request, f"{reverse('binders:history')}?binder={opposite.binder_id}")


def _packs_named(lines: list[Entry], catalogue: Catalogue) -> dict[int, tuple[Pack, Copies]]:
    """For each line that is about one pack: the pack, and its best card at the time."""
    # An import's record of thousands of packs is left unread.
    records = Entry.objects.alias(size=Length(Cast("packs", TextField()))).filter(
        pk__in=[line.pk for line in lines if not line.fingerprint], size__lt=LONGEST_RECORD
    )
    about = {
        line: (int(pk), after["cards"] or before["cards"])
        for line, record in records.values_list("pk", "packs")
        if len(record) == 1
        for pk, (before, after) in record.items()
    }
    packs = Pack.objects.in_bulk([pk for pk, _ in about.values()])
    return {
        line: (packs[pk], best_first(cards, catalogue)[0]) for line, (pk, cards) in about.items()
    }
