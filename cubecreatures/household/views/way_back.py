"""The site's owner lets a household back in, and the household is told."""

from django.core.paginator import Paginator
from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from collection.binders.models import Count
from collection.lists import printable
from cubecreatures.accounts import codes
from cubecreatures.accounts.leaving import IS_CLOSED
from cubecreatures.accounts.models import Code, Profile, User
from cubecreatures.accounts.visitors import owner_or_404

PAGE_SIZE = 20
HOUSEHOLDS = User.objects.exclude(IS_CLOSED)


@require_safe
def households(request: HttpRequest) -> HttpResponse:
    """Guests have no name, so each is shown with what its people would know it by."""
    owner_or_404(request)
    found = HOUSEHOLDS.order_by("-last_seen", "-pk").prefetch_related("profiles", "binders")
    if name := printable(request.GET.get("name", "")).strip():
        named = Profile.objects.filter(name__icontains=name).values("owner")
        found = found.filter(Q(is_guest=False, username__icontains=name) | Q(pk__in=named))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    counts = Count.objects.filter(binder__owner__in=list(page), binder__removed=False)
    cards = dict(counts.values_list("binder__owner").annotate(Sum("copies")))
    rows = [(user, cards.get(user.pk, 0), user.seats.values("table").distinct()) for user in page]
    return render(request, "household/households.html", {"page": page, "rows": rows, "name": name})


@require_http_methods(["GET", "HEAD", "POST"])
def way_back(request: HttpRequest, pk: int) -> HttpResponse:
    owner_or_404(request)
    household = get_object_or_404(HOUSEHOLDS, pk=pk)
    made = household.codes.filter(kind=Code.Kind.WAY_BACK)
    if request.method != "POST":
        context = {"household": household, "code": made.first()}
        return render(request, "household/way_back.html", context)
    if "cancel" in request.POST:
        made.delete()
        return redirect("household:households")
    codes.make_code(household, Code.Kind.WAY_BACK)
    return redirect("household:way_back", pk)
