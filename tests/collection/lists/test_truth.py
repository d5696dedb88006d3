"""Workbooks built from a known collection, with all that people keep beside their cards."""

import io

import openpyxl
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font, PatternFill

from collection.cards.cardmap import tidy
from collection.cards.setfile import built_in_cards
from collection.lists import read_list

CARDS = built_in_cards()
NUMBERS = [number for number, card in CARDS.items() if len(card.finishes) == 2]
one_of = st.sampled_from
TICKS = [("x", ""), ("✓", "✗"), (True, False), ("yes", "no"), (1, 0), ("☑", "☐")]
WORDS = [("Have", "Need"), ("Got it", "Traded away"), ("Blue", "Red"), ("😀", "😢")]
IDLE = {
    "Price": ["$0.50", "1.25", ""],
    "Date added": ["2026-03-14", "2026-04-01"],
    "Condition": ["Near Mint", "Chewed"],
    "Notes": ["", "from Sam", "a bit bent"],
    "Keeper": ["Mia"],
}


class Book:
    """The owned rows, and the right answer to each question that might be asked, by its title."""

    def __init__(self, draw):
        self.draw, self.book, self.right = draw, openpyxl.Workbook(), {}
        self.sheet, self.columns = self.book.active, {}
        numbers = draw(st.lists(one_of(NUMBERS), min_size=5, max_size=12, unique=True))
        self.owned, self.others = numbers[::2], numbers[1::2]
        self.counts = {number: draw(st.integers(1, 4)) for number in numbers}
        self.foils = dict.fromkeys(numbers, 0)
        self.sheet.title = "My cards"
        self.column("Number", str)
        self.column("Name", lambda number: CARDS[number].name)
        draw(one_of([self.foil_counts, self.foil_words, self.children, self.repeated_header]))()
        for header in draw(st.lists(one_of(list(IDLE)), unique=True)):
            self.column(header, lambda _, header=header: draw(one_of(IDLE[header])))
        if draw(st.booleans()):
            self.sheet.append(["William"])
            self.right["The title “William”"] = "ignore"
        draw(one_of([self.ticks, self.words, self.heading, self.other_sheet, self.looks]))()

    def column(self, header, cell, meaning=None):
        self.columns[letter := chr(ord("A") + len(self.columns))] = header, cell
        self.right[f"Column {letter}: “{header}”"] = meaning

    def write(self, numbers, sheet=None, header=True):
        sheet = sheet or self.sheet
        if header:
            sheet.append([header for header, _ in self.columns.values()])
        for number in numbers:
            sheet.append([cell(number) for _, cell in self.columns.values()])

    def foil_counts(self):
        self.foils = {n: self.draw(st.integers(0, 3)) for n in self.foils} | {self.owned[0]: 2}
        within = self.draw(st.booleans())
        self.column("Qty", lambda n: self.counts[n] + within * self.foils[n])
        header = self.draw(one_of(["Foil", "Foils", "Foil count", "Sparkly"]))
        self.column(header, self.foils.get, "foils_within" if within else "foils_beside")
        if header == "Sparkly":
            self.foils[self.owned[1]] = 0

    def foil_words(self):
        total = dict(self.counts)
        for number in self.draw(st.lists(one_of(self.owned), unique=True)):
            self.foils[number], self.counts[number] = total[number], 0
        self.column("Count", total.get)
        header = self.draw(one_of(["Variant", "Kind", "Remarks"]))
        self.column(header, lambda n: "Holofoil" if self.foils[n] else "Normal")

    def children(self):
        self.column(self.draw(one_of(["Mia", "David", "Rowan"])), self.counts.get, "count")
        self.column("Leo", lambda n: int(n != self.owned[0]) * self.counts[n], "ignore")

    def repeated_header(self):
        self.column("Qty", lambda _: self.draw(st.integers(0, 3)), "ignore")
        self.column("Qty", self.counts.get, "count")

    def ticks(self):
        yes, no = self.draw(one_of(TICKS))
        has = self.draw(st.booleans())
        headers = ["In binder", "Sam", "Done"] if has else ["Missing", "Need", "Gap"]
        meaning = "has" if has else "wants"
        self.column(
            self.draw(one_of(headers)), lambda n: yes if (n in self.owned) == has else no, meaning
        )
        self.write(self.counts)

    def words(self):
        yes, no = self.draw(one_of(WORDS))
        header = self.draw(one_of(["Status", "Fate"]))
        self.column(header, lambda n: yes if n in self.owned else no, "has")
        self.right |= {f"Rows that say “{yes}”": "has", f"Rows that say “{no}”": "ignore"}
        self.write(self.counts)

    def heading(self):
        heading = self.draw(one_of(["Looking for", "Grandpa", "Christmas list", "Leo's cards"]))
        self.right[f"Under “{heading}”"] = "ignore"
        self.write(self.owned)
        self.sheet.append([heading])
        self.write(self.others, header=self.draw(st.booleans()))

    def other_sheet(self):
        title = self.draw(one_of(["All cards", "Wishlist", "Leo", "Checklist", "Someday"]))
        self.right[f"The sheet “{title}”"] = "ignore"
        self.write(self.owned)
        self.write(self.others, self.book.create_sheet(title))

    def looks(self):
        self.write(self.owned + self.others)
        struck = self.draw(st.booleans())
        self.right |= {"Struck-out rows": "ignore", "Rows coloured": "ignore", "Unmarked": "has"}
        for line in range(self.sheet.max_row, self.sheet.max_row - len(self.others), -1):
            if struck:
                self.sheet.cell(line, 2).font = Font(strike=True)
            else:
                self.sheet.cell(line, 2).fill = PatternFill("solid", fgColor="FF9999")

    def answer(self, question):
        [meaning] = [said for title, said in self.right.items() if question.title.startswith(title)]
        assert meaning, f"Needless question: {question.title}"
        return meaning

    @property
    def truth(self):
        foils = {f"{number} foil": self.foils[number] for number in self.owned}
        return tidy({number: self.counts[number] for number in self.owned} | foils)


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
    max_examples=80,
)
@given(st.data())
def test_nothing_beyond_the_truth_is_taken_unasked_and_the_right_answers_give_it_all(data):
    made, file, answers = Book(data.draw), io.BytesIO(), {}
    made.book.save(file)
    while (reading := read_list(file.getvalue(), CARDS, answers)).unread:
        assert all(count <= made.truth.get(key, 0) for key, count in reading.cards.items())
        question = reading.unread[0].question
        assert question.id not in answers
        answers[question.id] = made.answer(question)
    assert reading.cards == made.truth
