from django.urls import path

from collection.decks.views import building, looking, starting

app_name = "decks"
urlpatterns = [
    path("", starting.deck_list, name="list"),
    path("new/", starting.new, name="new"),
    path("paste/", starting.paste, name="paste"),
    path("paste/<int:pk>/", starting.check_list, name="check_list"),
    path("using/<slug:number>/", looking.using, name="using"),
    path("<int:pk>/", looking.deck_page, name="deck"),
    path("<int:pk>/build/", building.builder, name="build"),
    path("<int:pk>/build/<slug:action>/", building.edit, name="edit"),
    path("<int:pk>/share/", looking.share, name="share"),
    path("<int:pk>/delete/", looking.delete, name="delete"),
    path("shared/<slug:token>/", looking.deck_page, name="shared"),
]
# These are open to a deck's owner, and to whoever has its link.
for deck in ("<int:pk>", "shared/<slug:token>"):
    urlpatterns += [
        path(f"{deck}/hand/", looking.hand, name="hand"),
        path(f"{deck}/print/", looking.pull_list, name="print"),
        path(f"{deck}/export/", looking.export, name="export"),
        path(f"{deck}/copy/", looking.copy, name="copy"),
    ]
