"""The ledger, as a page."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from collection.binders import undoing
from collection.binders.progress import spread
from collection.binders.views.choosing import chosen, go_to, page
from collection.catalogue.services import current_catalogue

LINES_A_PAGE = 25


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    binder, catalogue = chosen(request), current_catalogue()
    entries = undoing.entries_of(request.user).filter(binder=binder).defer("packs")
    lines = Paginator(entries.annotate(undone=F("undone_by")), LINES_A_PAGE)
    shown = lines.get_page(request.GET.get("page"))
    context = {"page": shown, "lines": [(line, spread(line.cards, catalogue)) for line in shown]}
    return page(request, "history", binder, context)


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    opposite = undoing.undo(get_object_or_404(undoing.entries_of(request.user), pk=pk))
    messages.success(request, opposite.note)
    return go_to(request, f"{reverse('binders:history')}?binder={opposite.binder_id}")
