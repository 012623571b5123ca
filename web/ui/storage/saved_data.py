"""All that a person has on this device. It is read afresh before it is changed, since another tab may have written."""

import time

from ui.base.routes import FIRST_HAND
from ui.storage.challenges import Challenges, Played
from ui.storage.days import Days
from ui.storage.documents import Claim, Documents
from ui.storage.finished import Finished
from ui.storage.migrations import games_replayed
from ui.storage.preferences import Preferences
from ui.storage.results import Results
from ui.storage.saves import DAILY, PLACES, REMATCH, Purpose, Save, deals_id


class SavedData:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.preferences = Preferences.load(documents)
        # Loading a game replays it, which is too slow to do twice for one text.
        self._replayed: dict[str, tuple[str | None, Save | None]] = {}

    @property
    def results(self) -> Results:
        return Results.load(self.documents)

    @property
    def games_to_migrate(self) -> list[str]:
        """The games whose code is needed before `results` can be read."""
        return games_replayed(self.documents.unchecked(Results.KEY))

    @property
    def knows_hanafuda(self) -> bool | None:
        """What the person has said. One who finished the first hand without being asked came to learn."""
        said = self.preferences.knows_hanafuda
        return False if said is None and FIRST_HAND in self.preferences.lessons else said

    @property
    def is_stranger(self) -> bool:
        """Whether nothing tells if the person knows hanafuda: no answer, no game and no result."""
        has_games = any(self.documents.text(key) for key in (*PLACES, Results.KEY))
        return self.knows_hanafuda is None and not has_games

    def has_played(self, game: str) -> bool:
        return bool(self.documents.text(game)) or self.results.sums_at(game).games > 0

    def prefer(self, setting: str, value: object) -> None:
        self.preferences = Preferences.change(self.documents, lambda stored: stored.changed(setting, value))

    def note_lesson(self, lesson: str) -> None:
        self.preferences = Preferences.change(self.documents, lambda stored: stored.having_learnt(lesson))

    def note_newcomer(self, game: str) -> None:
        self.preferences = Preferences.change(self.documents, lambda stored: stored.new_to(game))

    def note_tip(self, tip: str) -> None:
        self.preferences = Preferences.change(self.documents, lambda stored: stored.having_read(tip))

    def save_of(self, key: str) -> Save | None:
        return self.claim(key)[1]

    def claim(self, key: str) -> tuple[Claim, Save | None]:
        """Return a claim on a saved game, and the game, for whoever is going to play it on or to replace it."""
        claim = Claim(self.documents, key)
        text, save = self._replayed.get(key, (None, None))
        # A game that storage has lost is still there to be played.
        if claim.text not in (None, text):
            save = self.documents.read(key, lambda data: Save.read(data, key))
            self._replayed[key] = claim.text, save
            if save:  # the tab may have been closed between storing the game and counting it
                self.count(save)
        return claim, save

    def keep(self, claim: Claim, save: Save) -> bool:
        """Store a game, and count it if it is over. False, with nothing stored, if another tab got there first."""
        if not claim.write(save.document()):
            return False
        self._replayed[save.key] = claim.text, save
        self.count(save)
        return True

    def finished(self, game_id: str) -> Save:
        """Return a finished game. Raises `NotKept` if its moves are not on this device."""
        for key in (DAILY, REMATCH):
            self.claim(key)
        replayed = (save for _, save in self._replayed.values() if save and save.id == game_id and save.game.over)
        return next(replayed, None) or Finished.load(self.documents).replayed(game_id)

    def count(self, save: Save) -> None:
        """Enter a game in the record, if it is over and is not there yet."""
        if not (save.game.over and save.is_recorded):
            return
        # The record comes first, since one of version 1 takes the days that it finds to be in it already.
        if not self.results.has_counted(save):
            Finished.change(self.documents, lambda finished: finished.adding(save))
            Results.change(self.documents, lambda results: results.counting(save))
        if save.purpose is Purpose.DAILY:
            Days.change(self.documents, lambda days: days.with_try(save.day, save.scorecard.gains, save.id))
        if save.purpose is Purpose.CHALLENGE:
            self.note_scorecard(save)

    def note_scorecard(self, save: Save) -> None:
        """Remember how a finished game went, for when a friend's result on the same deals arrives."""
        played = Played(deals_id(save.setup, save.game.shuffler.seed), save.scorecard, int(time.time()))
        Challenges.change(self.documents, lambda challenges: challenges.adding(played))
