from django.urls import path

from cubecreatures.tables.views import share
from games.models import Game
from games.views import history, playing, rules, starting

app_name = "games"
urlpatterns = [
    path("", history.history, name="history"),
    path("new/", starting.new, name="new"),
    path("play-now/", starting.play_now, name="play_now"),
    path("guided/", starting.guided, name="guided"),
    path("rules/", rules.rules, name="rules"),
    path("<int:pk>/rematch/", starting.rematch, name="rematch"),
    path("from-draft/<int:pk>/", starting.from_draft, name="from_draft"),
    path("from-draft/<int:pk>/modes/", starting.draft_modes, name="draft_modes"),
    path("watch/<slug:token>/", playing.watch, name="watch"),
    path("<int:pk>/", playing.table, name="table"),
    path("<int:pk>/move/", playing.move, name="move"),
    path("<int:pk>/catch-up/", playing.catch_up, name="catch_up"),
    path("<int:pk>/undo/", playing.undo, name="undo"),
    path("<int:pk>/hint/", playing.hint, name="hint"),
    path("<int:pk>/players/", playing.players, name="players"),
    path("<int:pk>/share/", share, {"model": Game, "panel": "menu"}, name="share"),
    path("<int:pk>/replay/", playing.replay, name="replay"),
]
