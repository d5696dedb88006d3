from django.urls import path

from drafts.views import corrections, lobby, packs, table

app_name = "drafts"
urlpatterns = [
    path("", lobby.drafts, name="list"),
    path("new/", lobby.new, name="new"),
    path("<int:pk>/", table.table, name="table"),
    path("<int:pk>/settings/", lobby.settings, name="settings"),
    path("<int:pk>/pairs/", lobby.resize, name="resize"),
    path("<int:pk>/start/", lobby.start, name="start"),
    path("<int:pk>/deal/", packs.deal, name="deal"),
    path("<int:pk>/seats/<slug:letter>/packs/", packs.packs, name="packs"),
    path("<int:pk>/seats/<slug:letter>/logged-packs/", packs.logged, name="logged_packs"),
    path("<int:pk>/packs/<int:pack_id>/", corrections.correct_pack, name="correct"),
    path("<int:pk>/corrections/", corrections.corrections, name="corrections"),
    path("<int:pk>/owners/", corrections.rename_owner, name="rename_owner"),
    path("<int:pk>/pretend-pack/", packs.open_another, name="open_another"),
    path("<int:pk>/picks/", table.pick, name="pick"),
    path("<int:pk>/turns/", table.count_turn, name="count_turn"),
    path("<int:pk>/picks/<int:pick_id>/take-back/", table.take_back, name="take_back"),
    path("<int:pk>/deck/", table.save_deck, name="save_deck"),
    path("<int:pk>/sort-back/", table.sort_back, name="sort_back"),
]
