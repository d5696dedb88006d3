from collections import Counter

import pytest

from drafts.parties.planning import evened_out, fitted_in, read_names, table_sizes


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada\n\n  Ben  \r\nMary-Jo Lee\n",
        "1. Ada\n2) Ben\n3 - Mary-Jo Lee",
        "1\tAda\n2\tBen\n3\tMary-Jo Lee",
        "- Ada\n• Ben,\n(3) Mary-Jo  Lee",
        "Ada, Ben, and Mary-Jo Lee",
        "Ada;Ben & Mary-Jo Lee,,",
        "1. Ada 2. Ben 3. Mary-Jo Lee",
        "1.Ada\n#2 Ben\n3: Mary-Jo Lee\n4.",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(pasted):
    assert read_names(pasted) == ["Ada", "Ben", "Mary-Jo Lee"]


def test_numbers_inside_names_are_kept():
    assert read_names("Sam 2\nR2D2\n2Pac\nSandy") == ["Sam 2", "R2D2", "2Pac", "Sandy"]


def test_tables_are_even_and_seat_three_to_five():
    for people in range(3, 41):
        sizes = table_sizes(people)
        assert sum(sizes) == people
        assert 3 <= min(sizes) <= max(sizes) <= min(5, min(sizes) + 1)
        assert sum(size != 4 for size in sizes) <= 2


def test_evening_out_moves_as_few_as_it_can():
    assert evened_out([0, 0, 0, 0, 0, None]) == [0, 0, 0, 1, 1, 1]
    assert evened_out([1, 0, 1, 0, 1, 0, None]) == [1, 0, 1, 0, 1, 0, 0]


def test_the_hosts_choice_stands_until_there_is_no_room():
    assert fitted_in([0, 0, 0, 0, 0, 2, 2, None]) == [0, 0, 0, 0, 0, 1, 1, 1]
    assert Counter(fitted_in([0] * 5 + [None])) == {0: 3, 1: 3}
