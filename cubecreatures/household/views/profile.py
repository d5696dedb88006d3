"""A person's page: their record and their binder."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from collection.binders.profiles import found_by
from collection.catalogue.services import current_catalogue
from cubecreatures.household import services
from cubecreatures.tables import records


@require_safe
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    person, catalogue = services.profile_of(request.user, pk), current_catalogue()
    best = records.best_hit_of(person)
    context = {
        "profile": person,
        "record": records.record_of(person),
        "with_real_cards": records.record_of(person, "scoreboard"),
        "scores": records.against_bots(person),
        # Those whom they have played most come first.
        "at_home": sorted(records.against_people(person).items(), key=lambda pair: -pair[1].played),
        "best": best,
        "best_card": best and catalogue.get(best.best_card),
        "found": found_by(person, catalogue),
    }
    return render(request, "household/profile.html", context)
