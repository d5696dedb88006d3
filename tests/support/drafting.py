"""A draft, driven through the API as one person."""

CREATURE, OTHER = "001", "091"


class Drafting:
    def __init__(self, client, draft_id):
        self.client, self.id = client, draft_id

    @classmethod
    def create(cls, client, seats=("me", "me"), **settings):
        response = client.post("/api/v1/drafts/", {"seats": list(seats), **settings})
        assert response.status_code == 201, response.json()
        return cls(client, response.json()["id"])

    def __getitem__(self, field):
        return self.state[field]

    @property
    def state(self):
        return self.send("get").json()

    def send(self, method, path="", **body):
        return getattr(self.client, method)(f"/api/v1/drafts/{self.id}/{path}", body)

    def post(self, path, version=None, **body):
        return self.send("post", path, version=version or self["version"], **body)

    def pick(self, creature=None, other=None, state=None, **body):
        """By default, the first of the choices."""
        state = state or self.state
        creature = creature or state["choices"]["creature"][0]
        other = other or state["choices"]["other"][0]
        body = {"version": state["version"], "creature": creature, "other": other, **body}
        return self.post("picks/", **body)

    def add(self, seat, cards, **body):
        return self.post("packs/", seat=seat, list=cards, **body)

    def correct(self, card, **body):
        return self.post("corrections/", card=card, **body)

    def begin_with(self, *lists):
        for seat, cards in zip("ABCDE", lists, strict=False):
            assert self.add(seat, cards).status_code == 201
        assert self.post("start/").status_code == 200
        return self

    def joined_by(self, client, name="Friend"):
        link = next(seat["invitation"] for seat in self["seats"] if seat["invitation"])
        response = client.post(f"/api/v1/invitations/{link.split('/')[-2]}/", {"name": name})
        assert response.status_code == 200, response.json()
        return Drafting(client, self.id)

    def give(self, seat, player):
        return self.client.put(f"/api/v1/tables/{self.id}/seats/{seat}/", {"player": player})

    def take_back(self):
        return self.send("delete", f"picks/{self['can_take_back']}/")

    def pick_until(self, count):
        state = self.state
        while len(state["picks"]) < count:
            state = self.pick(state=state).json()
        return self

    def finish(self, run_bots=lambda: None):
        run_bots()
        while (state := self.state)["status"] == "playing":
            assert self.pick(state=state).status_code == 200
            run_bots()
        return state

    def refuses(self, attempt, code, status=400):
        """The attempt is refused, and changes nothing."""
        before, response = self.state, attempt()
        assert (response.status_code, response.json()["code"]) == (status, code), response.json()
        assert self.state == before
        return response.json()["detail"]
