from django.urls import include, path

from games.views import history, rules, starting

app_name = "games"
urlpatterns = [
    path("", history.history, name="history"),
    path("new/", starting.new, name="new"),
    path("play-now/", starting.play_now, name="play_now"),
    path("rules/", rules.rules, name="rules"),
    path("<int:pk>/rematch/", starting.rematch, name="rematch"),
    path("from-draft/<int:pk>/", starting.from_draft, name="from_draft"),
    path("from-draft/<int:pk>/modes/", starting.draft_modes, name="draft_modes"),
    path("", include("games.table.urls")),
]
