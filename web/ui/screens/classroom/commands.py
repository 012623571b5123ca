"""The buttons of a class."""

from ui.base.commands import Command


class Pick(Command):
    """Chooses the person whom the teacher's next tap moves. With no key, it chooses nobody."""

    key: str = ""


class MoveTo(Command):
    table: int
    seat: int


class ToNewTable(Command):
    pass


class LetComputerPlay(Command):
    pass


class TakeOver(Command):
    """Gives the chosen person the seat and the points that they had on an earlier device."""


class SendAway(Command):
    pass


class ShowRules(Command):
    pass


class ShowStandings(Command):
    pass


class CallBack(Command):
    pass


class LockDoor(Command):
    pass


class UnlockDoor(Command):
    pass


class RenewCode(Command):
    pass


class CloseClass(Command):
    pass


class LeaveClass(Command):
    pass


class ForgetClass(Command):
    pass


class TakePartHere(Command):
    """Takes part in this tab, and not in the other."""


TEACHERS = (
    *(Pick, MoveTo, ToNewTable, LetComputerPlay, TakeOver, SendAway),
    *(ShowRules, ShowStandings, CallBack, LockDoor, UnlockDoor, RenewCode, CloseClass, ForgetClass, TakePartHere),
)
PUPILS = (LeaveClass, ForgetClass, TakePartHere)
