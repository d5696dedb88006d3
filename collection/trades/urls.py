from django.urls import path

from collection.trades.views import answering, home, offering

app_name = "trades"
urlpatterns = [
    path("", home.home, name="home"),
    path("print/", home.needs_and_spares, name="print"),
    path("link/", home.link_settings, name="link_settings"),
    path("blocks/<int:pk>/remove/", home.unblock, name="unblock"),
    path("with/<slug:token>/", offering.with_link, name="with_link"),
    path("sibling/<int:pk>/", offering.with_sibling, name="with_sibling"),
    path("swap/", offering.swap, name="swap"),
    path("<int:pk>/", answering.trade, name="trade"),
    path("<int:pk>/accept/", answering.accept, name="accept"),
    path("<int:pk>/decline/", answering.decline, name="decline"),
    path("<int:pk>/withdraw/", answering.withdraw, name="withdraw"),
    path("<int:pk>/block/", answering.block, name="block"),
]
