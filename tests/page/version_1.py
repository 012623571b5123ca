"""A record of Koi-Koi as format version 1 kept it: ten named games, and bare figures of all."""

import json

from hanafuda.players import Level
from ui.storage.rating import Rating, Scored

REGULAR = 1500


class Version1:
    def __init__(self):
        self.recent, self.days, self.rating, self.saved = [], [], Rating(), None

    def play(self, game_id, is_won, ended, day=None):
        verdict, scores = ("won", [30, 0]) if is_won else ("lost", [0, 30])
        result = {"id": game_id, "game": "koikoi", "ended": ended, "verdict": verdict, "scores": scores}
        if day:
            self.days.append({"date": day, "gains": [scores[0] - scores[1], 0, 0, 0], "game_id": game_id, "streak": 1})
            result |= {"purpose": "daily"}
        else:
            before, self.rating = self.rating, self.rating.after(Scored(is_won, ended, REGULAR))
            result |= {"rating_change": round(self.rating.value) - round(before.value)}
        self.recent.append(result | {"level": Level.REGULAR})
        return self

    def texts(self):
        wins = [result["verdict"] == "won" for result in self.recent]
        matches = [result["verdict"] == "won" for result in self.recent if "purpose" not in result]
        tally = {"against": Level.REGULAR, "games": len(wins), "won": sum(wins)}
        life = {"game": "koikoi", "tallies": [tally], "rating": vars(self.rating)}
        last = {result.get("purpose", "koikoi"): result["id"] for result in self.recent}
        results = {"recent": self.recent[-10:], "title_wins": matches[-10:], "last_counted": [*last.items()]}
        documents = {
            "results": wins and results | {"lives": [life]},
            "days": self.days and {"days": self.days, "played": len(self.days), "longest_streak": 1},
            "koikoi": self.saved and self.saved.document(),
        }
        return {key: json.dumps({"version": 1, **one}) for key, one in documents.items() if one}
