"""From which table one was carried on. Format version 1 did not store that, so it is told from what they share."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from hanafuda.engine.cards import Cards
from hanafuda.engine.game import AnyGame
from ui.relay.hands import first_hands
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.relay.messages import KEPT_GAMES, Offer, Sheet, Stage


def seeks_origin(member: Member) -> bool:
    """Whether an open table may have been carried on from one that this device stores."""
    if not member.notice or member.notice.closed or member.request.leaves:
        return False
    may_be_carried_on = bool(_carried_game(member)) or len(member.notice.earlier) == KEPT_GAMES
    if isinstance(member, Hosting):
        return may_be_carried_on
    # A guest waits until the host has looked. The host's next letter then has either an offer or a pedigree.
    has_host_looked = not member.is_at_first_table or member.signpost.baggage.pedigree
    sheet = member.notice.sheet
    has_hands = not sheet.carried_on or len(first_hands(sheet, member.hands)) >= sheet.hands
    return bool(may_be_carried_on and member.me and has_host_looked and has_hands)


def was_made_from(new: Member, old: Member, is_same_tab: bool, recorded: Callable[[], Iterable[AnyGame]]) -> bool:
    """Whether it is certain that a table goes on from this device's part in another. Like rules prove nothing.

    `recorded` gives the carried-on games in the person's record, since a table keeps only its last three.
    """
    if not (new.notice and old.notice and (old.me or isinstance(old, Hosting))) or old.request.leaves:
        return False
    sheet, carried = old.notice.sheet, _carried_game(new)
    shuffles = _shuffles_of(sheet, old)
    shares_keys = any(sheet.person(person.key) for person in new.notice.sheet.people)
    is_first_game = old.is_at_first_table and not (old.notice.earlier or sheet.carried_on)
    if isinstance(new, Hosting) and (is_same_tab or new.made_from == old.table_id):
        is_linked = True
    elif carried:  # tables that were made from the new one share its hands too, so the old must be where they began
        is_linked = bool(shuffles and not sheet.carried_on) or (shares_keys and is_first_game)
    else:
        is_linked = shares_keys and (is_first_game or bool(shuffles and old.is_at_first_table))
    if not is_linked or sheet.stage is not Stage.PLAYING:
        return False
    # If this device has gone back to the old table and finished a hand, they are two games by now.
    games = [_shuffles_of(carried, new)] if carried else ([*game.shuffler.used] for game in recorded())
    return is_same_tab or not shuffles or any(game[: len(shuffles)] == shuffles for game in games)


def offer_for(old: Member, new: Member) -> Offer:
    """Return where the game is, as a member of the new table would say it at the old."""
    assert old.notice
    assert new.notice
    link = new.invitation.original
    if onward := new.onward:
        return onward
    if offer := new.notice.offer:
        return replace(offer, secret=link.secret)
    # In round 0 it is above a first table, and below any that is made from either.
    came = len({link.host, *(person.key for person in new.notice.sheet.people if not person.away)})
    offer = new.signpost.baggage.first_offer(old.notice.sheet.id)
    return replace(offer, secret=link.secret, origin=old.invitation.name, came=came, barred=new.notice.barred)


def _carried_game(member: Member) -> Sheet | None:
    sheets = member.notice.sheets if member.notice else ()
    return next((sheet for sheet in sheets if sheet.carried_on), None)


def _shuffles_of(sheet: Sheet, member: Member) -> list[Cards]:
    return [order for hand in first_hands(sheet, member.hands)[: sheet.hands] for order in hand.shuffles]
