from django.urls import path

from drafts.parties.views import party, screen

app_name = "parties"
urlpatterns = [
    path("parties/new/", party.new, name="new"),
    path("parties/<int:pk>/", party.table, name="table"),
    path("parties/<int:pk>/settings/", party.settings, name="settings"),
    path("parties/<int:pk>/start/", party.start, name="start"),
    path("parties/<int:pk>/finish/", party.finish, name="finish"),
    path("parties/<int:pk>/even-out/", party.even_out, name="even_out"),
    path("parties/<int:pk>/members/<int:member>/move/", party.move, name="move"),
    path("parties/<int:pk>/members/<int:member>/free/", party.free_name, name="free_name"),
    path("parties/<int:pk>/members/<int:member>/remove/", party.remove, name="remove"),
    path("tables/<int:pk>/screen/", screen.link, name="screen_link"),
    path("tables/<int:pk>/screen/show/", screen.show, name="show"),
    path("screen/<slug:token>/", screen.screen, name="screen"),
]
