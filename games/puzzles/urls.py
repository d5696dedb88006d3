from django.urls import path

from games.puzzles import views

app_name = "puzzles"
urlpatterns = [
    path("", views.home, name="home"),
    path("start/<slug:key>/", views.start, name="start"),
    path("after-game/<int:pk>/", views.after_game, name="after_game"),
    path("<int:pk>/", views.table, name="table"),
    path("<int:pk>/move/", views.move, name="move"),
    path("<int:pk>/again/", views.again, name="again"),
    path("<int:pk>/hint/", views.hint, name="hint"),
]
