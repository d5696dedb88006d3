from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView

from cubecreatures import download, home
from cubecreatures.api_reference import api_reference
from cubecreatures.common import errors, heavy
from cubecreatures.running.health import health

api: list[URLPattern | URLResolver] = [
    path("", include("games.api")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("", include("cubecreatures.accounts.api")),
    path("", include("cubecreatures.household.api")),
    path("", include("cubecreatures.running.api")),
    path("", include("cubecreatures.tables.api")),
    path("", include("collection.catalogue.api")),
    path("", include("collection.binders.api")),
    path("", include("collection.decks.api")),
    path("", include("collection.trades.api")),
    path("", include("drafts.api")),
    path("", include("drafts.parties.api")),
    path("", include("games.adventure.api")),
    path("", include("games.lab.api")),
    path("", include("games.puzzles.api")),
    path("", include("games.rulebook.api")),
    path("", include("games.scoreboards.api")),
]

urlpatterns = [
    # These are tried in order, and moves are most of the traffic.
    path("api/v1/", include((api, "api"))),
    path("games/", include("games.urls")),
    path("", home.home, name="home"),
    path("account/download/", download.download, name="download_data"),
    path("work/", heavy.how_far, name="heavy_work"),
    path("health/", health, name="health"),
    path("account/site/", include("cubecreatures.running.urls")),
    path("account/", include("cubecreatures.accounts.urls")),
    path("people/", include("cubecreatures.household.urls")),
    path("", include("cubecreatures.tables.urls")),
    path("cards/", include("collection.catalogue.urls")),
    path("collection/", include("collection.binders.urls")),
    path("decks/", include("collection.decks.urls")),
    path("trades/", include("collection.trades.urls")),
    path("drafts/", include("drafts.urls")),
    path("", include("drafts.parties.urls")),
    path("adventure/", include("games.adventure.urls")),
    path("lab/", include("games.lab.urls")),
    path("puzzles/", include("games.puzzles.urls")),
    path("scoreboards/", include("games.scoreboards.urls")),
    # One sign-in page, so that its rate limit has no way round.
    path(
        "admin/login/",
        RedirectView.as_view(pattern_name="accounts:sign_in", query_string=True),
        name="admin_login",
    ),
    path("admin/", admin.site.urls),
    path("api/", api_reference, name="api_reference"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
