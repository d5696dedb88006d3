import pytest

from cubecreatures.common.refusals import Refusal
from games import services
from tests.support.tables import at_position, fresh, move

FIELDS = "A field 017 021; B field 002 001; "


def undo(game, user):
    return services.undo(game.pk, user, fresh(game).version)


def replayed(game):
    moments = (services.replay_step(game, "A", step)[1] for step in range(game.steps))
    return [[event["type"] for event in moment.events] for moment in moments]


def test_undo_takes_back_moves_one_at_a_time_as_the_version_rises(parent, friend):
    before = at_position(FIELDS + "A hand 019 078", parent, parent, friend)
    between = move(before, parent, "play 019")
    move(before, parent, "play 078 A3")
    assert undo(before, parent).snapshot == between.snapshot
    after = undo(before, parent)
    assert (after.snapshot, after.version) == (before.snapshot, before.version + 4)
    assert not services.can_undo(after, parent)


def test_a_double_tap_takes_back_one_move(parent, friend):
    game = at_position(FIELDS + "A hand 019 078", parent, parent, friend)
    game = move(game, parent, "play 019", "play 078 A3")
    assert {services.undo(game.pk, parent, game.version).version for _ in "12"} == {
        game.version + 1
    }


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("", ["power A1"]),
        ("dice +1", ["attack A1 B1"]),
        ("A hand 098; B hand 001", ["play 098 B"]),
        ("A hand 094; B hand 086", ["play 094 A1"]),
        ("A hand 094; B hand 086", ["play 094 A1", "pass"]),
    ],
    ids=["a draw", "a roll", "a hand seen", "someone is asked", "someone passed"],
)
def test_undo_never_goes_past(parent, position, moves):
    game = move(at_position(FIELDS + position, parent, "me", "me"), parent, "guard A2")
    assert services.can_undo(game, parent)
    move(game, parent, *moves)
    with pytest.raises(Refusal, match="nothing to take back"):
        undo(game, parent)


def test_nobody_takes_back_anothers_move(parent, friend):
    game = move(at_position(FIELDS, parent, parent, friend), parent, "guard A2")
    assert not services.can_undo(game, friend)
    with pytest.raises(Refusal, match="isn't your turn"):
        undo(game, friend)


def test_a_forced_move_goes_back_with_the_one_before(parent, friend):
    before = at_position("A field 017; A hand 085 001; B field 002", parent, parent, friend)
    move(before, parent, "play 085 A1", "play 001")
    assert undo(before, parent).snapshot == before.snapshot


def test_a_replay_skips_what_was_taken_back(parent, friend):
    game = move(at_position(FIELDS + "A hand 019", parent, parent, friend), parent, "guard A2")
    game = move(undo(game, parent), parent, "play 019")
    assert replayed(game) == [[], ["creature"]]
    assert [event["type"] for event in services.log_of(game, "A")] == ["creature"]


def test_a_pass_that_is_taken_back_leaves_its_step_in_the_replay(parent, friend):
    game = at_position(FIELDS + "A hand 094 086; B hand 086", parent, parent, friend)
    move(game, parent, "play 094 A1")
    before = replayed(move(game, friend, "play 086"))
    assert "pass" in replayed(move(game, parent, "pass"))[-1]
    assert replayed(undo(game, parent)) == before == [[], ["action"], ["reaction"]]
