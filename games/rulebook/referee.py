"""Finding the answers that fit a question, or a card or two."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, starmap
from operator import attrgetter

from collection.cards.card import Card, Catalogue
from games.rulebook.book import Answer, answers, card_answer
from games.rulebook.reading import ELSEWHERE, SMALL, WORDS, Reader, split

LONGEST_QUESTION = 300
MOST_ANSWERS = 4
MOST_CARDS = 3
EFFECTS_SECTION = "what-cards-can-do"
# An answer scores up to about 1. It must reach this, and this share of the best one's score.
FITS = 0.3
NEAR_BEST = 0.6
# Above this, an answer comes before the words on a card that the question names.
SURE = 0.45
BROADER = 0.85
SMALL_WEIGHT = 0.6
UNKNOWN_WEIGHT = 2.6
ELSEWHERE_WEIGHT = 12


class _Topic:
    """An answer, as the ideas in the ways of asking for it."""

    def __init__(self, phrasings: list[list[str]], sentence: list[str]) -> None:
        self.phrasings = [(set(ideas), set(pairwise(ideas))) for ideas in phrasings]
        self.couples = {couple for ideas in phrasings for couple in _couples(set(ideas))}
        counts = Counter(idea for ideas in phrasings for idea in set(ideas))
        self.usual = {idea: count / len(phrasings) for idea, count in counts.items()}
        self.strengths = dict.fromkeys(sentence, 0.35) | {
            idea: 0.55 + 0.45 * math.sqrt(share) for idea, share in self.usual.items()
        }


def _couples(ideas: set[str]) -> set[tuple[str, str]]:
    return set(combinations(sorted(ideas - SMALL), 2))


class _Index:
    """Every answer as ideas. An idea weighs more, the fewer answers have it."""

    def __init__(self) -> None:
        asked = {id: (answer.question, *answer.phrasings) for id, answer in answers().items()}
        self.reader = Reader(
            text for id, texts in asked.items() for text in (*texts, answers()[id].sentence)
        )
        self.topics = {
            id: _Topic([self.read(text) for text in texts], self.read(answers()[id].sentence))
            for id, texts in asked.items()
        }
        spread = Counter(idea for topic in self.topics.values() for idea in topic.strengths)
        self.weights = {
            idea: SMALL_WEIGHT if idea in SMALL else min(math.log(1 + len(asked) / count), 3.6)
            for idea, count in spread.items()
        } | dict.fromkeys(ELSEWHERE, ELSEWHERE_WEIGHT)

    def read(self, text: str) -> list[str]:
        return self.reader.ideas(split(text))

    def weigh(self, ideas: set[str]) -> float:
        return math.fsum(self.weights.get(idea, UNKNOWN_WEIGHT) for idea in ideas)

    def scores(self, ideas: list[str]) -> dict[str, float]:
        """For each answer that shares a word that matters. Small words do if all are small."""
        asked = set(ideas)
        telling = asked - SMALL or (asked if len(asked) > 1 else set())
        return {
            id: self._score(topic, asked, set(pairwise(ideas)))
            for id, topic in self.topics.items()
            if not telling.isdisjoint(topic.strengths)
        }

    def _score(self, topic: _Topic, asked: set[str], neighbours: set[tuple[str, str]]) -> float:
        whole = self.weigh(asked)

        def likeness(ideas: set[str], its_neighbours: set[tuple[str, str]]) -> float:
            in_order = len(neighbours & its_neighbours) / max(len(neighbours), 1)
            common = self.weigh(asked & ideas)
            return common and common / math.sqrt(whole * self.weigh(ideas)) + 0.12 * in_order

        best, second, third, *_ = sorted([*starmap(likeness, topic.phrasings), 0, 0], reverse=True)
        shared, couples = asked & topic.strengths.keys(), _couples(asked)
        covered = math.fsum(self.weights[idea] * topic.strengths[idea] for idea in shared) / whole
        together = len(couples & topic.couples) / len(couples) if couples else covered
        # An answer that is nearly always asked for with "shield" is unlikely without it.
        left_out = math.fsum(
            self.weights[idea] * share**2
            for idea, share in topic.usual.items()
            if idea not in asked
        )
        nearest = 0.24 * best + 0.1 * second + 0.1 * third
        return 0.46 * covered + nearest + 0.13 * together - 0.03 * left_out


_index = cache(_Index)


def ask(question: str, catalogue: Catalogue) -> list[Answer]:
    """The answers that fit, best first, and none if nothing does."""
    index, words = _index(), split(question)
    parts = index.reader.cards(words, catalogue)
    cards = [part for part in parts if isinstance(part, Card)][:MOST_CARDS]
    # "Booster" and "trading places" may be a card's name or plain words, so both are tried.
    readings = [index.reader.ideas(words)]
    if cards:
        for told in (_what_it_does, _what_it_is, attrgetter("type")):
            texts = (told(part) if isinstance(part, Card) else part for part in parts)
            readings.append(index.read(" ".join(texts)))
    scored = [index.scores(ideas) for ideas in readings]
    broader = [WORDS["broader"].get(idea, idea) for idea in readings[0]]
    if broader != readings[0]:
        scored.append({id: BROADER * score for id, score in index.scores(broader).items()})
    scores = {
        answer: max(each.get(id, 0) for each in scored) + _head_start(answer, cards)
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
            plain = [answer for answer in found if scored[0].get(answer.id, 0) > SURE][:1]
            first, *others = about(cards[:2])
            found = list(dict.fromkeys([first, *plain, *others]))
        else:
            found.insert(2 if best > SURE else 1, card_answer(cards[0]))
    return found[:MOST_ANSWERS]


def _head_start(answer: Answer, cards: list[Card]) -> float:
    """Naming a card favours its answers. Naming none favours the rules that every game uses."""
    if not cards:
        return -0.05 * (answer.section == EFFECTS_SECTION)
    is_about = any(map(answer.is_about, cards))
    is_between = any(answer.is_between(*pair) for pair in combinations(cards, 2))
    return 0.25 * is_between + (is_about and (0.04 if _is_general(answer)[0] else 0.17))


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
    return answer.about[0].isupper(), answer.section != EFFECTS_SECTION
