"""What a child should hear before parting with cards. Only the pages ask."""

from django.utils.text import get_text_list

from collection.binders.ledger import difference, name_of
from collection.binders.models import Binder
from collection.binders.progress import pocket_of, pockets_of, spread
from collection.cards.card import Catalogue, Rarity
from collection.cards.cardmap import CardMap, key_of
from collection.catalogue.services import current_catalogue

# In Commons. A foil counts double, and a rarity that no booster holds as the rarest that one does.
WORTH = {Rarity.COMMON: 1, Rarity.UNCOMMON: 2, Rarity.RARE: 5, Rarity.ULTRA_RARE: 12}
MOST_NAMED = 3


def warnings_for(binder: Binder | None, give: CardMap, get: CardMap | None = None) -> list[str]:
    """A gift has no `get`, and is never too generous."""
    catalogue = current_catalogue()
    change, last, in_decks = difference(get or {}, give), [], []
    for pocket in pockets_of(binder, catalogue):
        number, moved = pocket.card.number, pocket_of(pocket.card, change)
        if pocket.total and pocket.total + moved.total <= 0:
            last.append(number)
        elif pocket.foil and pocket.foil + moved.foil <= 0:
            last.append(key_of(number, True))
        if (
            max(0, pocket.standard + moved.standard) < pocket.standard_set_aside
            or max(0, pocket.foil + moved.foil) < pocket.foil_set_aside
        ):
            in_decks.append(number)
    warnings = []
    if last:
        warnings.append(f"You're giving your last {_named(last, catalogue)}.")
    if in_decks:
        warnings.append(f"A built deck is using {_named(in_decks, catalogue)}.")
    if get is not None and _worth(give, catalogue) > 2 * _worth(get, catalogue):
        warnings.append("You're giving much more than you get.")
    return warnings


def _worth(cards: CardMap, catalogue: Catalogue) -> int:
    return sum(
        copies.number * WORTH.get(copies.card.rarity, WORTH[Rarity.ULTRA_RARE]) * (1 + copies.foil)
        for copies in spread(cards, catalogue)
    )


def _named(keys: list[str], catalogue: Catalogue) -> str:
    names = [name_of(key, catalogue) for key in keys[:MOST_NAMED]]
    more = [f"{len(keys) - MOST_NAMED} more"] if len(keys) > MOST_NAMED else []
    return str(get_text_list([*names, *more], "and"))
