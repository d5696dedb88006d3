"""The choices that an effect leaves open: their moves, and what each move does."""

from itertools import combinations
from typing import cast

from games.engine.attack import use_roll
from games.engine.creatures import damage, trade_places
from games.engine.drawing import keep
from games.engine.events import UpgradeMoved
from games.engine.pending import Carry, Keep, Rearrange, Reroll, Roll, Split
from games.engine.state import Game, Move
from games.engine.turns import check_win

Open = Keep | Reroll | Split | Carry | Rearrange


def choice_moves(game: Game, choice: Open) -> list[Move]:
    match choice:
        case Keep():
            return [("choose", card) for card in dict.fromkeys(choice.cards)]
        case Reroll():
            return [("choose", face) for face in dict.fromkeys(choice.faces)]
        case Carry():
            return [("choose", spot) for spot in game.field(choice.opponent)]
        case Split():
            return [("choose", "none")] + [
                ("choose", spot, str(amount))
                for spot in game.field(choice.target[0])
                if spot != choice.target
                for amount in range(1, choice.damage)
            ]
        case Rearrange():
            moves: list[Move] = [("choose", "done")]
            for first, second in combinations(game.field(choice.opponent), 2):
                one, other = game.board[first], game.board[second]
                moves.append(("choose", "swap", first, second))
                if one.weapon or other.weapon:
                    moves.append(("choose", "weapon", first, second))
                if one.armor or other.armor:
                    moves.append(("choose", "armor", first, second))
            return moves


def choose(game: Game, words: Move) -> None:
    choice = cast(Open, game.stack.pop())
    match choice:
        case Keep():
            keep(game, choice.seat, choice.cards, words[0])
        case Reroll():
            roll = cast(Roll, game.stack.pop())
            use_roll(game, roll.attacker, roll.target, words[0], words, choice.seat)
        case Carry():
            damage(game, words[0], choice.damage, choice.seat, "carry_over", choice.source)
            check_win(game, choice.seat)
        case Split():
            sent = 0 if words[0] == "none" else int(words[1])
            damage(game, choice.target, choice.damage - sent, choice.seat, "attack", choice.source)
            if sent:
                damage(game, words[0], sent, choice.seat, "split", choice.source)
            check_win(game, choice.seat)
        case Rearrange() if words[0] != "done":
            _swap(game, choice.seat, *words)
            if choice.swaps_left > 1:
                game.stack.append(Rearrange(choice.seat, choice.opponent, choice.swaps_left - 1))


def _swap(game: Game, seat: str, what: str, first: str, second: str) -> None:
    if what == "swap":
        trade_places(game, seat, "rearrange", (first, second))
        return
    held = {spot: getattr(game.board[spot], what) for spot in (first, second)}
    moves: list[UpgradeMoved] = []
    for start, end in ((first, second), (second, first)):
        setattr(game.board[end], what, held[start])
        if held[start]:
            card = game.board[end].card
            moves.append({"upgrade": held[start], "from": start, "to": end, "card": card})
    game.tell({"type": "move_upgrades", "seat": seat, "slot": what, "moves": moves})
