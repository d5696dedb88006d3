from games.engine.pending import Keep, Window


def reshuffled(game, seat, chance):
    """The same game with every card that this seat can't see dealt again."""
    twin = game.clone()
    seen = game.rules.friends[seat] if seat else ()
    hidden = [twin.deck, *(hand for player, hand in twin.hands.items() if player not in seen)]
    top = twin.stack[-1] if twin.stack else None
    looking = isinstance(top, Keep) and top.seat not in seen
    if looking:
        hidden.append(list(top.cards))
    cards = [card for place in hidden for card in place]
    chance.shuffle(cards)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]
    if looking:
        twin.stack[-1] = Keep(top.seat, tuple(hidden[-1]))
    if isinstance(top, Window) and seat != game.decider:
        twin.decider, twin.passed = chance.choice([s for s in twin.hands if s != seat]), 0
    return twin
