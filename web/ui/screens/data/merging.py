"""What an import makes of this device's documents and a file's. It drops nothing: what has to make way is kept aside.

Importing twice is the same as importing once, and either direction gives the same record.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from hanafuda.formats.record import to_record
from ui.base.packing import as_text
from ui.screens.data.backup import Stored, text_of_document
from ui.screens.scorekeeper.evening import MOST_EVENINGS, Evening, PastEvenings, furthest
from ui.storage.challenges import MOST_PLAYED, Challenges
from ui.storage.days import Days
from ui.storage.documents import Aside, Document
from ui.storage.finished import Finished
from ui.storage.preferences import Preferences
from ui.storage.results import Result, Results
from ui.storage.rule_sets import MOST_SETS, RuleSets
from ui.storage.saves import PLACES, Save, standing
from ui.storage.solved import Solved

DocumentT = TypeVar("DocumentT", bound=Document)
Game = dict[str, Any]
"""A finished game, as it was saved."""


class Collision(NamedTuple):
    """Two unfinished games that want the same place."""

    own: Save
    other: Save


class Merge:
    """The merging of a file's documents with this device's.

    The outcome is in `documents`, `aside` and `collisions`. Raises `InvalidInput` if the two cannot be merged.
    """

    def __init__(
        self,
        present: Mapping[str, Stored],
        incoming: Mapping[str, Stored],
        already_aside: Sequence[Stored] = (),
        from_the_file: Collection[str] = (),
    ) -> None:
        """Merge at once. `from_the_file` names the places in which the file's game is to win a collision."""
        self._present, self._incoming, self._already_aside = present, incoming, already_aside
        self.documents: dict[str, Stored | None] = dict(present)
        self.aside: list[Stored] = []
        self.collisions: list[Collision] = []

        for kind in (Results, Days, Solved, Preferences):
            if kind.KEY in incoming:
                own, other = self._both(kind)
                self.documents[kind.KEY] = own.merged(other)  # type: ignore[attr-defined]
        self._merge_finished()
        for place in PLACES:
            self._merge_place(place, place in from_the_file)
        self._merge_challenges()
        self._merge_rule_sets()
        self._merge_score_sheets()

    def texts(self) -> dict[str, str | None]:
        """What has to be written, by key."""
        texts = {key: text_of_document(document) if document else None for key, document in self.documents.items()}
        before = {key: text_of_document(document) for key, document in self._present.items()}
        aside = [Aside(_key_of(document), text_of_document(document)) for document in self.aside]
        changed = {key: text for key, text in texts.items() if text != before.get(key)}
        if changed and Results.KEY in texts:  # one of version 1 is converted with the documents that it was stored with
            changed[Results.KEY] = texts[Results.KEY]
        return {item.key: item.text for item in aside} | changed

    def _both(self, kind: type[DocumentT]) -> tuple[DocumentT, DocumentT]:
        return _one(self._present, kind), _one(self._incoming, kind)

    def _aside_of(self, kind: type[DocumentT]) -> list[DocumentT]:
        return [document for document in self._already_aside if isinstance(document, kind)]

    def _merge_finished(self) -> None:
        own, other = self._both(Finished)
        games: dict[str, Game] = {}
        lone = [save.document() for save in self._count_lone_games()]
        results = {result.id: result for result in _one(self.documents, Results).recent}
        for game in (*own.games, *other.games, *lone):
            game_id = str(game["id"])
            games[game_id] = _standing(games.get(game_id, game), game, results.get(game_id))
        if not games:
            return
        orders = {game_id: result.order for game_id, result in results.items()}
        in_order = sorted(games, key=lambda game_id: (orders.get(game_id, 0), game_id))
        self.documents[Finished.KEY] = kept = Finished.fitting(games[game_id] for game_id in in_order)

        # A game that this device has had, and has let go in the ordinary way, is not brought back.
        had = _one(self._present, Results)
        news = [one.id for one in _one(self._incoming, Results).recent if one.counted_as not in had.ledger]
        wanted = {*own.ids, *news} if Results.KEY in self._incoming else {*games}
        wanted -= {*kept.ids, *(game_id for old in self._aside_of(Finished) for game_id in old.ids)}
        left = [game_id for game_id in games if game_id in wanted]
        while (part := Finished.fitting(games[game_id] for game_id in left)).games:
            self.aside.append(part)
            left = [game_id for game_id in left if game_id not in part.ids]

    def _count_lone_games(self) -> list[Save]:
        """Count and return the finished games that came as files of their own, unless the record has as bad an end."""
        results = _one(self.documents, Results)
        ended = [save for save in self._incoming.values() if isinstance(save, Save) and save.game.over]
        counted = _one(self._incoming, Results).has_counted
        lone = []
        for save in ended:
            if save.is_recorded and not counted(save) and (after := results.counting(save)) != results:
                self.documents[Results.KEY] = results = after
                lone.append(save)
        return lone

    def _merge_place(self, place: str, prefers_the_file: bool) -> None:
        own, other = self._present.get(place), self._incoming.get(place)
        own, other = (save if isinstance(save, Save) else None for save in (own, other))
        if own and self._has_ended_elsewhere(own):
            if not any(_goes_on_from(game, own.document()) for game in _one(self._incoming, Finished).games):
                self.aside.append(own)
            own = None
        if other and (self._has_ended_elsewhere(other) or self._is_aside(other)):
            other = None

        chosen = own or other
        if own and other and not other.game.over:
            chosen = other if own.game.over else self._one_of_two(own, other, prefers_the_file)
        self.documents[place] = chosen

    def _one_of_two(self, own: Save, other: Save, prefers_the_file: bool) -> Save:
        if _goes_on_from(own.document(), other.document()):
            chosen = own
        elif _goes_on_from(other.document(), own.document()):
            chosen = other
        else:
            self.collisions.append(Collision(own, other))
            chosen, displaced = (other, own) if prefers_the_file else (own, other)
            self.aside.append(displaced)
        if own.id != other.id:
            return chosen
        return chosen._replace(aided=own.aided or other.aided, forfeited=own.forfeited or other.forfeited)

    def _has_ended_elsewhere(self, save: Save) -> bool:
        return not save.game.over and _one(self.documents, Results).has_counted(save)

    def _is_aside(self, save: Save) -> bool:
        saves = (one for one in self._already_aside if isinstance(one, Save) and one.id == save.id)
        return any(to_record(one.game) == to_record(save.game) for one in saves)

    def _merge_challenges(self) -> None:
        if Challenges.KEY in self._incoming:
            own, other = self._both(Challenges)
            is_aside = [one for old in self._aside_of(Challenges) for one in old.played]
            played = own.joined(other)
            self.documents[Challenges.KEY] = Challenges(tuple(played[-MOST_PLAYED:]))
            if left := tuple(one for one in played[:-MOST_PLAYED] if one not in is_aside):
                self.aside.append(Challenges(left))

    def _merge_rule_sets(self) -> None:
        if RuleSets.KEY in self._incoming:
            own, other = self._both(RuleSets)
            is_aside = [one for old in self._aside_of(RuleSets) for one in old.sets]
            sets = own.joined(other)
            kept = sorted(sets[:MOST_SETS], key=lambda one: (one.game, one.name))
            self.documents[RuleSets.KEY] = RuleSets(tuple(kept))
            if left := tuple(one for one in sets[MOST_SETS:] if one not in is_aside):
                self.aside.append(RuleSets(left))

    def _merge_score_sheets(self) -> None:
        if Evening.KEY not in self._incoming and PastEvenings.KEY not in self._incoming:
            return
        (own, other), (own_past, other_past) = self._both(Evening), self._both(PastEvenings)
        sheets = furthest([own, *own_past.evenings, other, *other_past.evenings])
        at_hand = other if own == Evening() or (other.has_entries and not own.has_entries) else own
        self.documents[Evening.KEY] = at_hand = next((one for one in sheets if one.goes_on_from(at_hand)), at_hand)

        is_aside = [one for old in self._aside_of(PastEvenings) for one in old.evenings]
        past = [one for one in sheets if one != at_hand]
        if past or PastEvenings.KEY in self._present:
            kept = sorted(past[:MOST_EVENINGS], key=lambda one: (one.began or 0, as_text(one)))
            self.documents[PastEvenings.KEY] = replace(own_past, evenings=tuple(kept))
        left = [one for one in past[MOST_EVENINGS:] if one not in is_aside]
        for start in range(0, len(left), MOST_EVENINGS):
            self.aside.append(PastEvenings(tuple(left[start : start + MOST_EVENINGS])))


def _one(documents: Mapping[str, Stored | None], kind: type[DocumentT]) -> DocumentT:
    return document if isinstance(document := documents.get(kind.KEY), kind) else kind()


def _key_of(document: Stored) -> str:
    return document.key if isinstance(document, Save) else document.KEY


def _goes_on_from(later: Game, earlier: Game) -> bool:
    """Whether one saved game is the other, with the same moves or more."""
    moves = earlier["record"]["moves"]
    return bool(later["id"] == earlier["id"] and later["record"]["moves"][: len(moves)] == moves)


def _standing(one: Game, other: Game, result: Result | None) -> Game:
    """Of two ends of the same game, the one that the record lets stand."""

    def rank(game: Game) -> tuple[object, ...]:
        scorecard = Save.read(game).scorecard
        end = scorecard.verdict, scorecard.scores, scorecard.aided
        is_recorded = result and end == (result.verdict, result.scores, result.aided)
        return not is_recorded, standing(scorecard.verdict, scorecard.scores), as_text(game)

    return one if one == other else min(one, other, key=rank)
