"""The sentence at the end of a game that says how it counted, and why."""

from ui.base.words import sentences, t
from ui.storage.results import Results
from ui.storage.saves import Save, Verdict
from ui.storage.stakes import TITLE_GAME, Stakes, credit, exemption, stakes_of


def how_it_counted(save: Save, results: Results) -> str:
    stakes, earned, reason = stakes_of(save), credit(save), exemption(save)
    if results.has_another_end_of(save):
        return t("counted.before")
    if earned is not None and (end := results.ledger.end_of(save.counted_as)):
        # The record knows best: the title has no ties, and an earlier release counted by other rules.
        counted_for = Stakes(end.is_for_the_title, end.opponent > 0)
        if counted_for.rating or (counted_for.title and not stakes.title):
            reason = None
        stakes = counted_for
    why_unrated = t(f"unrated.{reason}") if reason else None
    if not stakes.name:
        return sentences(t("counted.neither" if save.setup.game == TITLE_GAME else "counted.unrated"), why_unrated)
    what = t(f"stakes.{stakes.name}")
    if earned is None:
        counted = t("counted.aided", what=what)
    elif save.forfeited and save.verdict in (Verdict.WON, Verdict.TIED):
        counted = t("counted.forfeited", what=what)
    else:
        counted = t("counted.win" if earned == 1 else "counted.tie" if earned else "counted.loss", what=what)
    return sentences(counted, why_unrated)
