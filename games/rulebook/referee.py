"""Finding the answers that fit a question, or a card or two."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

from collection.cards.card import Card, Catalogue
from games.rulebook.book import Answer, answers, card_answer
from games.rulebook.reading import SMALL, WORDS, Reader, split

LONGEST_QUESTION = 300
MOST_ANSWERS = 4
# An answer scores up to about 1. It must reach this, and this share of the best one's score.
FITS = 0.36
NEAR_BEST = 0.6
# Above this, an answer comes before the words on a card that the question names.
SURE = 0.55
SMALL_WEIGHT = 0.6
UNKNOWN_WEIGHT = 2.2


class _Index:
    """Every answer as ideas. An idea weighs more, the fewer answers have it."""

    def __init__(self) -> None:
        asked = {id: (answer.question, *answer.phrasings) for id, answer in answers().items()}
        self.reader = Reader(
            text for id, texts in asked.items() for text in (*texts, answers()[id].sentence)
        )
        self.phrasings = {id: [self.read(text) for text in texts] for id, texts in asked.items()}
        self.shares: dict[str, dict[str, float]] = {}
        for id, phrasings in self.phrasings.items():
            counts = Counter(idea for phrasing in phrasings for idea in set(phrasing))
            self.shares[id] = dict.fromkeys(self.read(answers()[id].sentence), 0.35) | {
                idea: 0.55 + 0.45 * math.sqrt(count / len(phrasings))
                for idea, count in counts.items()
            }
        spread = Counter(idea for shares in self.shares.values() for idea in shares)
        self.weights = {
            idea: SMALL_WEIGHT if idea in SMALL else min(math.log(1 + len(asked) / count), 3.6)
            for idea, count in spread.items()
        }

    def read(self, text: str) -> list[str]:
        return self.reader.ideas(split(text))

    def weigh(self, ideas: set[str]) -> float:
        return math.fsum(self.weights.get(idea, UNKNOWN_WEIGHT) for idea in ideas)

    def score(self, id: str, ideas: list[str]) -> float:
        """How much of the question the answer covers, and how near its best phrasings come."""
        asked, shares = set(ideas), self.shares[id]
        shared = asked & shares.keys()
        # Small words alone settle nothing, unless they are the whole of a phrasing.
        if not shared - SMALL and ideas not in self.phrasings[id]:
            return 0
        whole, pairs = self.weigh(asked), set(pairwise(ideas))
        known = math.fsum(self.weights[idea] * shares[idea] for idea in shared) / whole

        def likeness(phrasing: list[str]) -> float:
            common = self.weigh(asked.intersection(phrasing))
            in_order = len(pairs.intersection(pairwise(phrasing))) / max(len(pairs), 1)
            return common / math.sqrt(whole * self.weigh(set(phrasing))) + 0.12 * in_order

        best, *others = sorted(map(likeness, self.phrasings[id]), reverse=True)
        return 0.42 * known + 0.44 * best + 0.14 * max(others, default=best)


_index = cache(_Index)


def ask(question: str, catalogue: Catalogue) -> list[Answer]:
    """The answers that fit, best first, and none if nothing does."""
    index, words = _index(), split(question)
    parts = index.reader.cards(words, catalogue)
    cards = list(dict.fromkeys(part for part in parts if isinstance(part, Card)))
    # "Booster" and "trading places" may be a card's name or plain words, so both are tried.
    readings = [index.reader.ideas(words)]
    if cards:
        for told in (_what_it_does, _what_it_is):
            texts = (told(part) if isinstance(part, Card) else part for part in parts)
            readings.append(index.read(" ".join(texts)))
    scores = {
        answer: max((index.score(id, ideas) for ideas in readings if ideas), default=0)
        + 0.1 * any(map(answer.is_about, cards))
        + 0.25 * any(answer.is_between(*pair) for pair in combinations(cards, 2))
        for id, answer in answers().items()
    }
    best = max(scores.values())
    found = sorted(
        (answer for answer, score in scores.items() if score >= max(FITS, best * NEAR_BEST)),
        key=lambda answer: -scores[answer],
    )
    if cards:
        rest = set(index.reader.ideas([part for part in parts if isinstance(part, str)]))
        if rest - SMALL <= set(index.read(WORDS["asking_about_a_card"])):
            found = about(cards[:2])
        else:
            found.insert(2 if best > SURE else 1, card_answer(cards[0]))
    return found[:MOST_ANSWERS]


def _what_it_does(card: Card) -> str:
    return " ".join(WORDS["effects"].get(effect.name, "") for effect in card.effects[:1])


def _what_it_is(card: Card) -> str:
    return "power" if card.is_creature and card.effects else card.type


def about(cards: Sequence[Card]) -> list[Answer]:
    """What happens between two cards, then what each does, and then what else applies."""
    found = between(cards) + [card_answer(card) for card in cards]
    own = [answer for answer in answers().values() if any(map(answer.is_about, cards))]
    return list(dict.fromkeys(found + sorted(own, key=_is_general)))


def between(cards: Sequence[Card]) -> list[Answer]:
    pairs = list(combinations(cards, 2))
    found = [answer for answer in answers().values() for pair in pairs if answer.is_between(*pair)]
    return sorted(found, key=lambda answer: sum(side[0].isupper() for side in answer.between))


def _is_general(answer: Answer) -> tuple[bool, bool]:
    """Types of card have capitals, and effects don't."""
    return answer.about[0].isupper(), answer.section != "what-cards-can-do"
