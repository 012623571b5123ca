"""What a game can do to a person's title and rating, and why it did what it did."""

from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.rules import Rules
from ui.storage.rating import LEVEL_RATINGS
from ui.storage.saves import Purpose, Save, Verdict

TITLE_GAME = "koikoi"
_FEWEST_MONTHS_RATED = 3


class Stakes(NamedTuple):
    title: bool = False
    rating: bool = False

    @property
    def name(self) -> str:
        """Which of the two are at stake: `title`, `rating`, `both`, or nothing."""
        if self.title and self.rating:
            return "both"
        return "title" if self.title else "rating" if self.rating else ""


class Exemption(StrEnum):
    """Why a game is not rated."""

    PRACTICE = "practice"
    SHARED_DEALS = "shared-deals"
    SEEDED = "seeded"
    CARRIED_ON = "carried-on"
    STOOD_IN = "stood-in"
    HOUSE_RULES = "house-rules"
    PEOPLE = "people"
    PAIRS = "pairs"
    SHORT = "short"


def stakes_of(save: Save) -> Stakes:
    if _unfair(save):
        return Stakes()
    is_one_side = len({save.game.current.pile_of(seat) for seat in save.setup.people}) == 1
    return stakes_under(save.setup.rules, is_one_side, save.setup.is_solo)


def stakes_under(rules: Rules, is_one_side: bool, is_solo: bool) -> Stakes:
    """The stakes of a game on fresh deals. `is_one_side` says that the people at this device win or lose together."""
    is_for_the_title = rules.game == TITLE_GAME and rules.preset is not None and is_one_side
    return Stakes(is_for_the_title, rules.game in LEVEL_RATINGS and _unrated(rules, is_solo) is None)


def exemption(save: Save) -> Exemption | None:
    return _unfair(save) or _unrated(save.setup.rules, save.setup.is_solo)


def credit(save: Save) -> float | None:
    return credit_for(save.verdict, save.aided, save.forfeited)


def credit_for(verdict: Verdict, aided: bool, forfeited: bool) -> float | None:
    """What a finished game earns: 1 for a win, or None if it does not count. Help wipes out no loss."""
    if forfeited or verdict in (Verdict.LOST, Verdict.RESIGNED):
        return 0
    return None if aided else {Verdict.WON: 1, Verdict.TIED: 0.5}.get(verdict)


def _unfair(save: Save) -> Exemption | None:
    if not save.is_recorded:
        return Exemption.PRACTICE
    if save.purpose is not Purpose.GAME:
        return Exemption.SHARED_DEALS
    if save.seeded:
        return Exemption.SEEDED
    if save.carried_on:
        return Exemption.CARRIED_ON
    return Exemption.STOOD_IN if save.missed else None


def _unrated(rules: Rules, is_solo: bool) -> Exemption | None:
    """Return why games under these rules are not rated, if they are not.

    A rated game tests one person about as the duels that anchor the levels did.
    """
    if rules.game == TITLE_GAME and rules.preset is None:
        return Exemption.HOUSE_RULES
    if not is_solo:
        return Exemption.PEOPLE
    if rules.game == TITLE_GAME and rules.players > 2:
        return Exemption.PAIRS
    months = rules.options().get("months") or _FEWEST_MONTHS_RATED
    return Exemption.SHORT if months < _FEWEST_MONTHS_RATED else None
