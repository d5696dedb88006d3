from django.urls import path

from cubecreatures.tables.views import share
from games.scoreboards import views
from games.scoreboards.models import Scoreboard

app_name = "scoreboards"
urlpatterns = [
    path("new/", views.new, name="new"),
    path("from-deck/", views.from_deck, name="from_deck"),
    path("from-draft/<int:pk>/", views.from_draft, name="from_draft"),
    path("watch/<slug:token>/", views.watch, name="watch"),
    path("<int:pk>/", views.table, name="table"),
    path("<int:pk>/step/", views.step, name="step"),
    path("<int:pk>/again/", views.again, name="again"),
    path("<int:pk>/share/", share, {"model": Scoreboard, "panel": "devices"}, name="share"),
]
