from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from collection.cards.card import Rarity
from collection.cards.wording import card_family, card_rulings, card_text
from collection.catalogue import photos, spare_photos
from collection.catalogue.ownership import cards_owned
from collection.catalogue.readings import services as readings
from collection.catalogue.readings.api import PhotoReadingSerializer
from collection.catalogue.search import CardSearch
from collection.catalogue.services import card_numbered, current_catalogue
from collection.photos.framing import MOST_ZOOM, Frame
from collection.photos.opening import MAX_BYTES
from cubecreatures.accounts.visitors import user_or_404, user_or_guest
from cubecreatures.common.forms import cleaned
from cubecreatures.common.refusals import Refusal

SLIDER = forms.NumberInput({"type": "range"})


class FrameForm(forms.Form):
    down = forms.IntegerField(label="Up and down", min_value=0, max_value=100, widget=SLIDER)
    across = forms.IntegerField(label="Left and right", min_value=0, max_value=100, widget=SLIDER)
    zoom = forms.IntegerField(label="Closer", min_value=100, max_value=MOST_ZOOM, widget=SLIDER)


@require_safe
def card_list(request: HttpRequest) -> HttpResponse:
    search = CardSearch(request.GET, current_catalogue(), cards_owned(request.user))
    found = [(card, search.copies[card.number]) for card in search.cards()]
    if search.reorders():
        shelves = {"": found}
    else:
        shelves = {rarity: [one for one in found if one[0].rarity is rarity] for rarity in Rarity}
    context = {"search": search, "count": len(found), "shelves": shelves.items()}
    return render(request, "catalogue/list.html", context)


@require_safe
def card_page(request: HttpRequest, number: str) -> HttpResponse:
    card, cards = card_numbered(number), list(current_catalogue().values())
    place = cards.index(card)
    context = {
        "this": card,
        "text": card_text(card),
        "family": card_family(card),
        "rulings": card_rulings(card),
        "namesakes": [other for other in cards if other.name == card.name and other != card],
        "before": cards[place - 1],
        "after": cards[(place + 1) % len(cards)],
        "has_photo": number in photos.photo_urls(request.user),
        "spare_photos": spare_photos.spare_photos_of(request.user, number).only("pk"),
        "max_megabytes": photos.MAX_MEGABYTES,
    }
    return render(request, "catalogue/card.html", context)


@require_http_methods(["GET", "POST"])
def photo(request: HttpRequest, number: str) -> HttpResponse:
    if request.method == "GET":
        return photos.photo_response(user_or_404(request), number, "framed" in request.GET)
    card, user = card_numbered(number), user_or_guest(request)
    try:
        photos.set_photo(user, card, request.FILES.get("photo"))
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("catalogue:card", number)


@require_http_methods(["GET", "HEAD", "POST"])
def frame(request: HttpRequest, number: str) -> HttpResponse:
    photo = photos.photo_of(user_or_404(request), number)
    if request.method == "POST":
        photos.set_frame(photo, Frame(**cleaned(FrameForm(request.POST))))
        return redirect("catalogue:card", number)
    form = FrameForm(initial=photos.frame_of(photo)._asdict())
    context = {"this": card_numbered(number), "photo": photo, "form": form}
    return render(request, "catalogue/frame.html", context)


@require_POST
def read_photo(request: HttpRequest) -> JsonResponse:
    """The body is the photo itself, since a form's big file would be put on the disk."""
    reading = readings.start(user_or_guest(request), request.read(MAX_BYTES + 1))
    return JsonResponse(PhotoReadingSerializer(reading).data, status=202)


@require_POST
def remove_photo(request: HttpRequest, number: str) -> HttpResponse:
    photos.remove_photo(user_or_404(request), card_numbered(number))
    return redirect("catalogue:card", number)


@require_http_methods(["GET", "POST"])
def spare_photo(request: HttpRequest, pk: int) -> HttpResponse:
    user = user_or_404(request)
    if request.method == "GET":
        return spare_photos.spare_response(user, pk)
    change = spare_photos.delete_spare if "delete" in request.POST else spare_photos.show_spare
    return redirect("catalogue:card", change(user, pk))
