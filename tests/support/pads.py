"""A phone with a score pad open, over HTTP."""

NAMES = ["Ana", "Ben", "Cora", "Dan"]
# Without its laid secret it pays 0.20 and 1.10 for kings.
WITH_SECRET = {
    "cards": "3o 4o 5o Ao Ac Ae Hb Hb Hb Hb Jc Hc Kc Ko Ke Kb",
    "sowee": "5e",
    "bounit": "Ae",
    "source": "claim",
}


class Phone:
    """It edits from the version that it last saw, as the page does."""

    def __init__(self, http, pad_id):
        self.http, self.id, self.path = http, pad_id, f"/api/pads/{pad_id}"
        self.look()

    @classmethod
    def start(cls, http, game="cuajo", names=NAMES, dealer=0, hands=None, **options):
        setup = {"game": game, "names": names, "dealer": dealer, "hands": hands, "options": options}
        return cls(http, http.post("/api/pads", json=setup).raise_for_status().json()["id"])

    def look(self):
        self.sheet = self.http.get(self.path).raise_for_status().json()
        return self.sheet

    def send(self, kind, **fields):
        answer = self.http.post(f"{self.path}/edits", json={"type": kind, "seen": self.sheet["version"], **fields})
        if answer.is_success:
            self.sheet = answer.json()
        return answer

    def edit(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer.is_success, answer.text
        return self.sheet

    def add(self, winner, amount=None, **entry):
        return self.edit("add", entry={"winner": winner, "amount": amount, **entry})

    def configure(self, **changes):
        return self.send("configure", setup=self.sheet["setup"] | changes)

    def quote(self, winner, **entry):
        return self.http.post(f"{self.path}/quote", json={"winner": winner, **entry}).raise_for_status().json()

    @property
    def totals(self):
        return [total["value"] for total in self.sheet["totals"]]
