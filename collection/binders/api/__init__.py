from django.urls import path

from collection.binders.api import binders, collection, packs

urlpatterns = [
    path("packs/", packs.Packs.as_view(), name="packs"),
    path("packs/<int:id>/", packs.OnePack.as_view(), name="pack"),
    path("collection/", collection.Collection.as_view(), name="collection"),
    path("collection/forecast/", collection.SetForecast.as_view(), name="forecast"),
    path("collection/export/", collection.Export.as_view(), name="export"),
    path("collection/imports/", collection.Imports.as_view(), name="imports"),
    path("collection/corrections/", collection.Corrections.as_view(), name="corrections"),
    path("collection/gifts/", collection.Gifts.as_view(), name="gifts"),
    path("collection/starter-set/", collection.StarterSet.as_view(), name="starter_set"),
    path("binders/", binders.Binders.as_view(), name="binders"),
    path("binders/<int:id>/", binders.OneBinder.as_view(), name="binder"),
    path("ledger/", binders.Ledger.as_view(), name="ledger"),
    path("ledger/<int:id>/undo/", binders.Undo.as_view(), name="undo"),
]
