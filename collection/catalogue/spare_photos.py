"""A person shows one photo of a card. One that a guest brought or a cut-out replaced is kept."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from collection.catalogue.models import SparePhoto
from collection.catalogue.photos import show_instead
from cubecreatures.accounts.models import User, Visitor


def keep_both(guest: User, user: User) -> None:
    for photo in guest.photos.filter(card__in=user.photos.values("card")):
        if not user.photos.filter(card=photo.card_id, image=photo.image).exists():
            user.spare_photos.create(card_id=photo.card_id, image=photo.image)


def spare_photos_of(user: Visitor, number: str) -> QuerySet[SparePhoto]:
    if not isinstance(user, User):
        return SparePhoto.objects.none()
    return user.spare_photos.filter(card=number).order_by("pk")


def spare_response(user: User, pk: int) -> HttpResponse:
    image = get_object_or_404(user.spare_photos, pk=pk).image
    return HttpResponse(bytes(image), content_type="image/webp")


@transaction.atomic
def show_spare(user: User, pk: int) -> str:
    """It changes places with the photo that is shown. Gives the card's number."""
    spare = get_object_or_404(user.spare_photos.select_for_update(), pk=pk)
    show_instead(user, spare.card_id, {"image": bytes(spare.image), "frame": None, "framed": None})
    spare.delete()
    return spare.card_id


def delete_spare(user: User, pk: int) -> str:
    """Gives the card's number."""
    spare = get_object_or_404(user.spare_photos, pk=pk)
    spare.delete()
    return spare.card_id
