"""The deal of the day at the table. There is no hint, no undo and no second start."""

from functools import partial

from hanafuda.engine.events import Laid
from hanafuda.engine.view import View
from ui.base.shell import Screen, Shell
from ui.base.words import t
from ui.screens.daily.deal import deal_of, set_par
from ui.screens.daily.score import ScoreScreen
from ui.screens.daily.unfinished import UnfinishedScreen
from ui.screens.play.screen import Occasion, PlayScreen
from ui.storage.days import Days, is_waiting, today
from ui.storage.saved_data import SavedData
from ui.storage.saves import DAILY
from ui.table.frame import Task


def daily_screen(shell: Shell, data: SavedData, date: str) -> Screen:
    """Return the screen for a day's deal.

    An earlier day's deal that was begun is given up only after a question, whose answer names today's date.
    """
    claim, save = data.claim(DAILY)
    if not date and save and is_waiting(save, Days.load(data.documents)) and save.day != today():
        return UnfinishedScreen(save)
    date = date if save and save.day == date else today()
    is_played = Days.load(data.documents).on(date).gains
    occasion = Occasion(has_aids=False, task_at=_task_at, ending=partial(ScoreScreen, shell, data, date))
    if save and save.day == date and not save.closed and (save.game.over or not is_played):
        screen = PlayScreen(shell, data, claim, save, occasion=occasion)
    elif is_played:
        return ScoreScreen(shell, data, date)
    else:
        data.keep(claim, save := deal_of(date))
        screen = PlayScreen(shell, data, claim, save, is_new=True, occasion=occasion)
    shell.page.spawn(set_par(data.documents, date, lambda: not screen.table.is_closed))
    return screen


def _task_at(view: View) -> Task | None:
    """Return the day's task, which is stated until the person has laid a card."""
    has_laid = view.number > 1 or any(isinstance(event, Laid) and event.seat == view.seat for event in view.log)
    return None if has_laid else Task(lambda: t("daily.task"))
