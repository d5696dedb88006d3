import pytest
from hypothesis import given
from hypothesis import strategies as st

from collection.cards.setfile import built_in_cards
from cubecreatures.tables.records import record_of
from games import engine
from games.scoreboards import services

URL = "/api/v1/scoreboards/"
# Beez Guts has 9 Attack and 7 Health; Cube Kidd has 2 and 20.
FACING = ("place A1 009", "place B1 018")


class Board:
    def __init__(self, client, *steps, seats=("me", "me"), **more):
        self.client = client
        self.now = client.post(URL, {"seats": seats, **more}, format="json").json()
        self.url = f"{URL}{self.now['id']}/"
        self.do(*steps)

    def send(self, step, version=None):
        body = {"version": self.now["version"] if version is None else version, "step": step}
        return self.client.post(f"{self.url}steps/", body, format="json")

    def do(self, *steps):
        for step in steps:
            answer = self.send(step)
            assert answer.status_code == 200, answer.json()
            self.now = answer.json()
        return self

    def __getitem__(self, spot):
        return self.now["players"]["ABCDE".index(spot[0])]["field"][int(spot[1]) - 1]

    @property
    def scores(self):
        return [player["score"] for player in self.now["players"]]


@pytest.fixture
def board(api, parent):
    return Board(api(parent), *FACING)


def test_an_attack_spends_a_shield_then_turns_the_dial_and_passes_the_turn(board):
    board.do("attach B1 076", "attach A1 078", "attack A1 B1 +1")
    assert (board["B1"]["health"], board["B1"]["armor"], board.now["turn"]) == (20, None, "B")
    assert board.do("attack A1 B1 -2")["B1"]["health"] == 8


def test_with_no_face_the_site_rolls(board):
    healths = {board.do("heal B1", "attack A1 B1")["B1"]["health"] for _ in range(40)}
    assert len(healths) > 2
    assert healths <= {9, 10, 12, 13, 2, 20}


def test_a_defeat_scores_for_whoever_caused_it_unless_it_is_their_own(board):
    assert board.do("damage B1 20 A").scores == [1, 0]
    assert board.do("damage A1 7 A").scores == [1, 0]
    assert board["A1"] is None


def test_the_players_word_is_taken(api, parent):
    board = Board(api(parent), *FACING, "place C4 009", "place B2 018", seats=["me"] * 3)
    board.do("attack C4 B2 +1", "place B1 009", "attach B2 072", "attach B2 075")
    assert (board["B2"]["health"], board["B1"]["card"], board.now["turn"]) == (14, "009", "A")


def test_a_bare_dial_fights_heals_and_scores(board):
    board.do("bare B1 12 4", "attack B1 A1 +1", "attack A1 B1 -1")
    assert (board["A1"]["health"], board["B1"]["health"]) == (2, 4)
    assert board.do("heal B1")["B1"]["health"] == 12
    assert board.do("dial B1 0 A", "score B 3").scores == [1, 3]


def test_a_block_takes_back_even_a_winning_hit(board, parent):
    board.do("score A 4", "dial B1 1", "attack A1 B1 +1")
    assert (board.now["status"], board.now["winner"]) == ("finished", "A")
    assert record_of(parent.profile).won == 1
    board.do("block B1")
    assert (board.now["status"], board.now["turn"], board.scores) == ("playing", "B", [4, 0])
    assert record_of(parent.profile).played == 0


def test_a_bounce_can_change_who_won(board, parent):
    board.do("score A 4", "score B 4", "dial B1 1", "attack A1 B1 +1", "bounce B1")
    assert board.now["winner"] == "B"
    assert record_of(parent.profile) == (1, 0, 1)


def test_undo_goes_back_to_the_very_start(api, parent):
    board, seen = Board(api(parent)), []
    for step in (*FACING, "attack A1 B1", "reroll 2X", "bounce B1 5", "fourth B", "win B"):
        seen.append(board.now | {"version": 0})
        board.do(step)
    while seen:
        assert board.do("undo").now | {"version": 0} == seen.pop()
    assert board.send("undo").json()["code"] == "cannot_undo"


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("place A2 999", "999"),
        ("place A2 078", "isn't a Creature"),
        ("attach A1 017", "isn't an Upgrade"),
        ("attack A2 B1 +1", "no Creature on A2"),
        ("attack A1 B1 +3", "no face"),
        ("attack A1 A1", "its own"),
        ("place C1 017", "no player"),
        ("place A5 017", "isn't a spot"),
        ("damage B1 -3 A", "whole number"),
        ("damage B1,B2 3 A", "no Creature on B2"),
        ("block B1", "straight after"),
        ("heal", "heal B1"),
        ("dance", "isn't a step"),
    ],
)
def test_nonsense_changes_nothing_and_says_why(board, step, reason):
    answer = board.send(step)
    assert (answer.status_code, reason in answer.json()["detail"]) == (400, True)
    assert board.client.get(board.url).json() == board.now


VERBS = """place bare attach detach attack damage heal dial boost mark power used ready guard fourth
    discard swap score turn win block bounce redirect land split carry reroll"""
WORDS = "A1 A2 B1 B2 A4 E1 A B E 0 3 -2 +1 2X 9999 017 076 ?1/0 weapon armor double draw ² ,"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=3), min_size=1, max_size=6))
def test_any_words_make_a_step_or_a_refusal(sayings):
    luck = engine.SeededLuck(1)
    start = engine.Cardboard.begin(engine.ruleset_for("standard", 2), built_in_cards())
    for step in (*FACING, "place B2 036", "mark A1 split_attack", "attack A1 B1 +1"):
        start, _ = start.after(step, luck)
    for verb in VERBS.split():
        for words in sayings:
            try:
                after, _ = start.after(" ".join((verb, *words)), luck)
            except engine.MoveError:
                continue
            assert all(
                one["health"] > 0 for p in after.view["players"] for one in p["field"] if one
            )


def test_a_step_sent_twice_or_from_two_devices_counts_once(api, parent, friend):
    board = Board(api(parent), *FACING, seats=["me", "invite"])
    token = board.now["seats"][1]["invitation"].split("/")[-2]
    version = api(friend).post(f"/api/v1/invitations/{token}/").json()["version"]
    first = board.send("damage B1 3 A", version).json()
    assert board.send("damage  B1 3 A", version).json() == first
    board.client = api(friend)
    assert board.send("damage B1 3 A", version).json()["players"] == first["players"]
    assert board.send("damage B1 4 A", version).status_code == 409


def test_a_full_scoreboard_says_so_and_can_still_be_undone(board, monkeypatch):
    monkeypatch.setattr(services, "MAX_STEPS", 2)
    assert board.send("heal B1").json()["code"] == "too_many_steps"
    assert board.do("undo")["B1"] is None


def test_a_finished_or_ended_game_takes_no_more_steps(board):
    assert "over" in board.do("win draw").send("heal B1").json()["detail"]
    board.do("undo")
    version = board.client.post(f"/api/v1/tables/{board.now['id']}/abandon/").json()["version"]
    assert board.send("undo", version).json()["code"] == "over"


def test_a_result_alone_counts_for_the_whole_team(api, parent):
    board = Board(api(parent), seats=["me"] * 4, mode="team", winner="C")
    assert (board.now["winner"], record_of(parent.profile).won) == ("A", 1)


@pytest.mark.parametrize(
    "body",
    [{"seats": ["me", "easy"]}, {"seats": ["me"] * 3, "mode": "team"}, {"winner": "C"}],
)
def test_a_table_that_cannot_be_is_not_kept(api, parent, body):
    assert api(parent).post(URL, {"seats": ["me", "me"]} | body, format="json").status_code == 400
    assert api(parent).get(URL).json()["results"] == []
