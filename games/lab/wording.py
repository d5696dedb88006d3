"""A report in charts, and in sentences for a parent."""

from collections.abc import Callable
from typing import NamedTuple

from collection.cards.card import Card
from cubecreatures.common.charts import Bar
from games.lab.findings import CardFigures, Estimate, Figure, Report
from games.lab.suggestions import Reason, Standout
from games.services.offers import STARTER_NAME

CARDS_SHOWN = 6


class Answer(NamedTuple):
    icon: str
    question: str
    sentence: str
    comparison: str
    bars: list[Bar]


class Spotlight(NamedTuple):
    card: Card
    sentence: str
    bars: list[Bar]


class Group(NamedTuple):
    title: str
    spotlights: list[Spotlight]
    more: int


# What to say when a figure is really higher than the Starter Set's, and when it is lower.
DIFFERENCES = {
    "turns": ("Games last longer", "Games are quicker"),
    "first_player_wins": ("Whoever goes first wins more", "Whoever goes first wins less"),
    "comebacks": ("There are more comebacks", "There are fewer comebacks"),
    "stalls": ("More games get stuck", "Fewer games get stuck"),
}
EDGES = {
    1: "So going first is a real advantage: take turns to start, or let the youngest.",
    -1: "So going first is a real disadvantage: take turns to start.",
    0: "That is close enough to be luck.",
}
# What might mend a difference that makes for worse games.
CURES = {
    "stalls": "Too many games get stuck. Put in Creatures with more Attack, and take out some "
    "cards that heal or protect.",
    "turns": "For quicker games, put in Creatures with more Attack or less Health.",
}
HEADLINES = {
    Reason.STRONGER: "{name} ({number}) stands out most: it is stronger than the other {type}s.",
    Reason.WEAKER: "{name} ({number}) stands out most: it is weaker than the other {type}s.",
    Reason.UNPLAYED: "{name} ({number}) stands out most: it often sits unplayed.",
}
REASONS = {
    Reason.STRONGER: "{name} is too strong: start with it, and you win {rate} of the time. "
    "With other {type}s it is {usual}.",
    Reason.WEAKER: "{name} is too weak: start with it, and you win {rate} of the time. "
    "With other {type}s it is {usual}.",
    Reason.UNPLAYED: "{name} is left in a hand {rate} of the time. "
    "For other {type}s it is {usual}.",
}


def percent(rate: float) -> str:
    """With a decimal near either end, where rounding would turn "rarely" into "never"."""
    return f"{rate:.1%}" if 0.0005 <= min(rate, 1 - rate) < 0.01 else f"{rate:.0%}"


def turns(count: float) -> str:
    return f"{count:.1f}"


def with_range(estimate: Estimate | None, show: Callable[[float], str] = percent) -> str:
    if estimate is None:
        return "None seen"
    return f"{show(estimate.value)} ({show(estimate.low).rstrip('%')}–{show(estimate.high)})"


def differences(report: Report) -> dict[str, str]:
    """By figure, each that differs from the Starter Set's by more than chance."""
    return {
        name: higher if finding > 0 else lower
        for name, (higher, lower) in DIFFERENCES.items()
        if (finding := getattr(report, name).finding)
    }


def cure(report: Report) -> str:
    return next((cure for name, cure in CURES.items() if getattr(report, name).finding > 0), "")


def about(standout: Standout, sentences: dict[Reason, str]) -> str:
    card, reason, figure = standout
    rate, usual = (percent(side.value) if side else "" for side in (figure.deck, figure.against))
    return sentences[reason].format(
        name=card.name, number=card.printed_number, type=card.type, rate=rate, usual=usual
    )


def answers(report: Report, is_starter: bool, teams: bool, goal: int) -> list[Answer]:
    found = differences(report)

    def answer(name: str, icon: str, question: str, sentence: str) -> Answer:
        figure: Figure = getattr(report, name)
        rows = {"This deck": figure.deck} | ({} if is_starter else {STARTER_NAME: figure.against})
        bars = _bars(rows, turns, 0) if name == "turns" else _bars(rows)
        if name == "first_player_wins":
            bars.append(Bar("Fair share", report.fair_share, percent(report.fair_share), "mint", 1))
        comparison = "No clear difference from the Starter Set."
        if name in found:
            comparison = f"{found[name]} than with the Starter Set."
        if figure.deck is None:
            sentence = "Too few of these games were won to tell."
        else:
            sentence = sentence.format(count=figure.deck.value, rate=percent(figure.deck.value))
        return Answer(icon, question, sentence, "" if is_starter else comparison, bars)

    who = "team" if teams else "player"
    shortest, longest = report.usual_turns
    stalled = report.stalls.deck and report.stalls.deck.value
    return [
        answer("turns", "timer", "How long is a game?",
            f"About {{count:.0f}} turns, counting everyone's. Most take {shortest} to {longest}."),
        answer("first_player_wins", "flag", "Does going first matter?",
            f"The {who} that starts wins {{rate}} of the time, and a fair share is "
            f"{percent(report.fair_share)}. {EDGES[report.first_player_edge]}"),
        answer("comebacks", "trending-up", "Can you win from behind?",
            f"After one {who} reaches {goal // 2 + 1} Creatures, another still goes on to win "
            "{rate} of the time. More comebacks keep a game exciting."),
        answer("stalls", "snail", "Do games get stuck?",
            f"In {{rate}} of games nobody reached {goal} Creatures, so time was called."
            if stalled else f"No. Somebody reached {goal} Creatures in every game."),
    ]  # fmt: skip


def swings(report: Report) -> list[Group]:
    sentence = "Start with it, and you win {rate} of the time."
    groups = [
        _group("Stronger than the rest", report, lambda card: card.wins, 1, sentence),
        _group("Weaker than the rest", report, lambda card: card.wins, -1, sentence),
    ]
    return [group for group in groups if group.spotlights]


def unplayed(report: Report) -> Group:
    sentence = "It is still in a hand at the end {rate} of the time."
    return _group("Cards that sit unplayed", report, lambda card: card.unplayed, 1, sentence)


def _group(
    title: str, report: Report, of: Callable[[CardFigures], Figure], finding: int, sentence: str
) -> Group:
    """The cards with this finding, furthest from their type first."""
    found = []
    for figures in report.cards:
        card, figure = figures.card, of(figures)
        if figure.finding == finding and figure.deck and figure.against:
            bars = _bars({"This card": figure.deck, f"Other {card.type}s": figure.against})
            spotlight = Spotlight(card, sentence.format(rate=percent(figure.deck.value)), bars)
            found.append((abs(figure.gap), spotlight))
    found.sort(key=lambda pair: -pair[0])
    shown = [spotlight for _, spotlight in found[:CARDS_SHOWN]]
    return Group(title, shown, len(found) - len(shown))


def _bars(
    rows: dict[str, Estimate | None], show: Callable[[float], str] = percent, out_of: float = 1
) -> list[Bar]:
    return [
        Bar(label, row.value, with_range(row, show), tone, out_of, (row.low, row.high))
        for (label, row), tone in zip(rows.items(), ("sun", "stone"), strict=False)
        if row
    ]
