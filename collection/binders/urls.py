from django.urls import path

from collection.binders.views import (
    binder,
    entry,
    history,
    importing,
    keeping,
    packs,
    progress,
    questions,
)

app_name = "binders"
urlpatterns = [
    path("", binder.home, name="home"),
    path("shared/<slug:token>/", binder.shared, name="shared"),
    path("full-set/", progress.full_set, name="full_set"),
    path("checklist/", binder.checklist, name="checklist"),
    path("export/", binder.export, name="export"),
    path("copies/<slug:number>/", binder.copies, name="copies"),
    path("step/", binder.step, name="step"),
    path("starter-set/", binder.starter_set, name="starter_set"),
    path("more/", keeping.more, name="more"),
    path("binders/new/", keeping.make, name="make"),
    path("rename/", keeping.rename, name="rename"),
    path("share/", keeping.share, name="share"),
    path("binders/<int:pk>/remove/", keeping.remove, name="remove"),
    path("binders/<int:pk>/bring-back/", keeping.bring_back, name="bring_back"),
    path("give/", keeping.give, name="give"),
    path("packs/", packs.packs, name="packs"),
    path("packs/new/", packs.log_pack, name="log_pack"),
    path("packs/<int:pk>/", packs.pack, name="pack"),
    path("packs/<int:pk>/correct/", packs.correct, name="correct_pack"),
    path("packs/<int:pk>/remove/", packs.remove, name="remove_pack"),
    path("history/", history.history, name="history"),
    path("history/<int:pk>/undo/", history.undo, name="undo"),
    path("import/", importing.start, name="import"),
    path("import/<int:pk>/", importing.preview, name="preview"),
    path("import/<int:pk>/lines/<int:number>/", questions.settle, name="settle"),
    path("import/<int:pk>/save/", importing.save, name="save_import"),
    path("entry/cards/", entry.pickable, name="pickable"),
    path("entry/find/", entry.find, name="find"),
]
