"""Adding, changing and removing people."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from collection.art.faces import Face, choices, random_face, read_face
from collection.binders import profiles as binders
from collection.binders.services import binder_of
from cubecreatures.accounts.models import MAX_NAME_LENGTH, Profile, User, Visitor
from cubecreatures.common.luck import site_random
from cubecreatures.common.names import checked_name
from cubecreatures.common.refusals import Refusal
from cubecreatures.tables.seating import follow_profile
from games.adventure.progress import Progress

MAX_PROFILES = 40


def profiles_of(user: Visitor) -> QuerySet[Profile]:
    return user.profiles.all() if isinstance(user, User) else Profile.objects.none()


def profile_of(user: Visitor, pk: int) -> Profile:
    return get_object_or_404(profiles_of(user), pk=pk)


def new_face(user: Visitor) -> Face:
    """One that nobody at home could be mistaken for."""
    worn = list(profiles_of(user).values_list("face", flat=True))
    colours = {face.colour for text in worn if (face := read_face(text))}
    return random_face(site_random("face", worn), colours)


@transaction.atomic
def add_person(
    user: User, name: str, face: str = "", cannot_read: bool = False, binder: int | None = None
) -> Profile:
    """They get a new binder, unless the id of one that is nobody's is given."""
    _lock(user)
    if user.profiles.count() >= MAX_PROFILES:
        raise Refusal(
            f"A family has room for {MAX_PROFILES} people. Remove someone first.", "too_many"
        )
    profile = user.profiles.create(
        name=_checked_name(name),
        face=_checked_face(face) if face else str(new_face(user)),
        cannot_read=cannot_read,
    )
    binders.give_binder(profile, None if binder is None else binder_of(user, binder))
    return profile


@transaction.atomic
def change_person(
    profile: Profile, name: str | None = None, face: str = "", cannot_read: bool | None = None
) -> None:
    _lock(profile.owner)
    old_name = profile_of(profile.owner, profile.pk).name
    if name is not None:
        profile.name = _checked_name(name)
    if face:
        profile.face = _checked_face(face, Progress(profile).hats)
    if cannot_read is not None:
        profile.cannot_read = cannot_read
    profile.is_set_up = True
    profile.save()
    follow_profile(profile, old_name)
    binders.follow_name(profile, old_name)


@transaction.atomic
def remove_person(profile: Profile) -> None:
    """Their binder stays as the family's, and their seats keep their name and face."""
    _lock(profile.owner)
    if not profile.owner.profiles.exclude(pk=profile.pk).exists():
        raise Refusal("A family needs at least one person.", "last_profile")
    binders.drop_unused_binder(profile)
    profile.delete()


def _lock(user: User) -> None:
    User.objects.select_for_update().get(pk=user.pk)


def _checked_name(name: str) -> str:
    return checked_name(name, "person", MAX_NAME_LENGTH)


def _checked_face(text: str, hats_won: Sequence[str] = ()) -> str:
    face = read_face(text)
    if face is None:
        raise Refusal(
            "A face is a colour, eyes, a mouth and a hat, such as red-wink-grin-crown.", "bad_face"
        )
    if face.hat not in (*choices("hat"), *hats_won):
        raise Refusal("That hat must first be won in the adventure.", "bad_face")
    return text
