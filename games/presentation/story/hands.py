"""Cards on their way to and from hands."""

from games.engine import events
from games.presentation.story.beats import CARRY, DEAL, NOTE, Beat, Flight, beat
from games.presentation.words import Words, counted, listed

MOST_NAMED, MOST_FLYING = 3, 7


def _named(cards: list[str] | None, count: int, words: Words) -> str:
    """Secret cards are only counted on a screen that is passed round, where the story stays."""
    if cards and count <= MOST_NAMED and not words.viewer.takes_turns_looking:
        return listed(map(words.card, cards))
    return counted(count)


def _flying(cards: list[str] | None, count: int, start: str, end: str) -> list[Flight]:
    shown: list[str | None] = [*cards] if cards else [None] * count
    return [(card, start, end) for card in shown[:MOST_FLYING]]


def draw(event: events.Draw, words: Words) -> Beat:
    seat, cards, count = event["seat"], event.get("cards"), event["count"]
    draws, what = words.does(seat, "draw"), _named(cards, count, words)
    digging = event["reason"] == "dig"
    return beat(
        f"{draws} {what}, looking for a Creature." if digging else f"{draws} {what}.",
        DEAL if event["reason"] == "turn" else CARRY,
        fly=_flying(cards, count, "deck", f"hand-{seat}"),
    )


def keep(event: events.Keep, words: Words) -> Beat:
    what = _named([event["card"]] if "card" in event else None, 1, words)
    return beat(f"{words.does(event['seat'], 'keep')} {what}.", NOTE, at=f"hand-{event['seat']}")


def redraw(event: events.Redraw, words: Words) -> Beat:
    seat = event["seat"]
    say = f"{words.whose(seat)} hand has too few Creatures, so it goes back."
    return beat(say, CARRY, fly=_flying(None, event["count"], f"hand-{seat}", "deck"))


def recover(event: events.Recover, words: Words) -> Beat:
    seat, card = event["seat"], event["card"]
    say = f"{words.does(seat, 'take')} {words.card(card)} from the discard pile."
    return beat(say, CARRY, fly=[(card, "discard", f"hand-{seat}")])


def resurrect(event: events.Resurrect, words: Words) -> Beat:
    seat, given, taken = event["seat"], event["given"], event["taken"]
    hand, pile = f"hand-{seat}", f"pile-{event['pile']}"
    return beat(
        f"{words.does(seat, 'trade')} {words.card(given)} for {words.card(taken)} "
        f"in {words.whose(event['pile'])} Victory Pile.",
        CARRY,
        fly=[(given, hand, pile), (taken, pile, hand)],
    )


def discard_hand(event: events.DiscardHand, words: Words) -> Beat:
    seat, cards = event["seat"], event["cards"]
    say = f"{words.does(seat, 'discard')} {listed(map(words.card, cards)) or 'nothing'}."
    hand = f"hand-{seat}"
    return beat(say, CARRY, at=hand, fly=[(card, hand, "discard") for card in cards])


def steal(event: events.Steal, words: Words) -> Beat:
    seat, opponent = event["seat"], event["opponent"]
    cards, count = event.get("cards"), event["count"]
    what = _named(cards, count, words) if count else "nothing"
    say = f"{words.does(seat, 'take')} {what} from {words.who(opponent)}."
    theirs = f"hand-{opponent}"
    return beat(say, CARRY, at=theirs, fly=_flying(cards, count, theirs, f"hand-{seat}"))


def swap_hands(event: events.SwapHands, words: Words) -> Beat:
    seat, opponent = event["seat"], event["opponent"]
    hand, theirs = f"hand-{seat}", f"hand-{opponent}"
    say = f"{words.does(seat, 'trade')} hands with {words.who(opponent)}."
    return beat(say, CARRY, fly=[(None, hand, theirs), (None, theirs, hand)])
