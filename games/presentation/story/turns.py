"""The course of the game."""

from typing import assert_never

from django.utils.text import capfirst

from games.engine import events
from games.presentation.story.beats import (
    GOOD_GAME,
    GROW,
    MATCH_POINT,
    NOTE,
    RIFFLE,
    TURN,
    WIN,
    Beat,
    Mood,
    beat,
)
from games.presentation.words import Words, listed


def turn(event: events.Turn, words: Words) -> Beat:
    seat = event["seat"]
    return beat(f"{words.whose(seat)} turn.", TURN, turn=True, faces=[seat], moods={seat: "think"})


def shuffle(event: events.Shuffle, words: Words) -> Beat:
    match reason := event["reason"]:
        case "start":
            say = "The deck is shuffled."
        case "discard":
            say = "The discard pile is shuffled into a new deck."
        case "return":
            say = "The other cards are shuffled back into the deck."
        case _:
            assert_never(reason)
    return beat(say, RIFFLE, at="deck")


def fourth_spot(event: events.FourthSpot, words: Words) -> Beat:
    seat = event["seat"]
    say = f"{words.whose(seat)} Battlefield gets a fourth spot."
    return beat(say, GROW, at=f"player-{seat}", picture="spot", moods={seat: "cheer"})


def end(event: events.End, words: Words) -> Beat:
    say = f"There is no attack to make, so {words.whose(event['seat'])} turn ends."
    return beat(say, NOTE, at=f"player-{event['seat']}")


def undo(event: events.Undo, words: Words) -> Beat:
    say = f"{words.does(event['seat'], 'take')} a move back."
    return beat(say, NOTE, at=f"player-{event['seat']}", picture="back")


def match_point(side: str, words: Words) -> Beat:
    seats = words.seats_on(side)
    if len(seats) == 1:
        say = f"Match point! {capfirst(words.does(seats[0], 'need'))} just one more."
    else:
        say = f"Match point! {capfirst(listed(map(words.who, seats)))} need just one more."
    return beat(say, MATCH_POINT, faces=seats, picture="trophy")


def win(event: events.Win, words: Words) -> Beat:
    outcome = words.outcome(event["winner"])
    match reason := event["reason"]:
        case "goal":
            say = outcome
        case "stalled":
            say = f"Nobody has attacked for a while, so the biggest Victory Pile wins. {outcome}"
        case "turn_limit":
            say = f"Time is up, so the biggest Victory Pile wins. {outcome}"
        case _:
            assert_never(reason)
    winners, you = words.seats_on(event["winner"]), words.viewer.you
    # Losing is gentle. Bots are glad for a person who wins, and quiet when they win themselves.
    if all(map(words.is_bot, winners)) or (you and you not in winners):
        return beat(say, GOOD_GAME, turn=True, faces=winners)
    glad: dict[str, Mood] = dict.fromkeys([*winners, *filter(words.is_bot, words.names)], "cheer")
    return beat(say, WIN, turn=True, faces=winners, picture="trophy", moods=glad)
