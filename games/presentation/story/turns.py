"""The course of the game."""

from typing import assert_never

from games.engine import events
from games.presentation.story.beats import Beat, beat
from games.presentation.words import Words


def turn(event: events.Turn, words: Words) -> Beat:
    seat = event["seat"]
    return beat(f"{words.whose(seat)} turn.", turn=True, at=f"player-{seat}", quick=True)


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
    return beat(say, at="deck")


def fourth_spot(event: events.FourthSpot, words: Words) -> Beat:
    seat = event["seat"]
    return beat(f"{words.whose(seat)} Battlefield gets a fourth spot.", at=f"player-{seat}")


def end(event: events.End, words: Words) -> Beat:
    return beat(f"There is no attack to make, so {words.whose(event['seat'])} turn ends.")


def undo(event: events.Undo, words: Words) -> Beat:
    return beat(f"{words.does(event['seat'], 'take')} a move back.", quick=True)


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
    return beat(say, turn=True)
