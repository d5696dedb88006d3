"""Each person's own binder. One with no profile is the family's shared box."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from collection.binders import services
from collection.binders.ledger import counts_of
from collection.binders.models import ENDING, FIRST_NAME, MAX_NAME_LENGTH, Binder
from collection.binders.progress import main_set_of
from collection.cards.card import Catalogue
from cubecreatures.accounts.models import Profile, User, Visitor
from cubecreatures.common.names import unused_name
from cubecreatures.common.refusals import Refusal


def binder_for(profile: Profile) -> Binder:
    """Made now, if they have needed none yet or theirs was removed."""
    if binder := _own(profile).first():
        return binder
    with transaction.atomic():
        User.objects.select_for_update().get(pk=profile.owner_id)
        services.first_binder(profile.owner)
        return _own(profile).first() or Binder.objects.create(
            owner=profile.owner, profile=profile, name=_name_for(profile)
        )


class Found(NamedTuple):
    """How much of the main set a person's binder has."""

    binder: Binder | None
    have: int
    of: int


def found_by(profile: Profile | None, catalogue: Catalogue) -> Found:
    binder = _own(profile).first() if profile else None
    main = main_set_of(counts_of(binder) if binder else {}, catalogue)
    return Found(binder, main.have, main.of)


def give_binder(profile: Profile, binder: Binder | None) -> None:
    """To a new person: this one, or else a new one."""
    # The API's default must stay the first person's, so theirs is made before any other.
    services.first_binder(profile.owner)
    binder = binder or services.make_binder(profile.owner, _name_for(profile))
    if not nobodys_binders(profile.owner).filter(pk=binder.pk).update(profile=profile):
        raise Refusal(f"“{binder}” is someone's already.", "binder_taken")


def nobodys_binders(user: Visitor) -> QuerySet[Binder]:
    return services.binders_of(user).filter(profile=None)


def person_in_name(binder: Binder) -> str:
    """“Mia”, of “Mia's binder” or “Mia’s cards”."""
    return binder.name.replace("’", "'").partition("'s ")[0] or binder.name


def follow_name(profile: Profile, old_name: str) -> None:
    """A binder whose name was never chosen takes its person's new one."""
    binder = binder_for(profile)
    if binder.name in (FIRST_NAME, old_name + ENDING):
        services.rename(binder, _name_for(profile))


def drop_unused_binder(profile: Profile) -> None:
    _own(profile).filter(entries=None, share_token=None).delete()


def open_own_binder(request: HttpRequest, profile: Profile) -> None:
    request.session["binder"] = str(binder_for(profile).pk)


def _own(profile: Profile) -> QuerySet[Binder]:
    return Binder.objects.filter(profile=profile, removed=False)


def _name_for(profile: Profile) -> str:
    others = services.binders_of(profile.owner).exclude(profile=profile)
    name = profile.name[: MAX_NAME_LENGTH - len(ENDING)] + ENDING
    return unused_name(name, {binder.name for binder in others}, MAX_NAME_LENGTH)
