"""From which table one was carried on. Format version 1 did not store that, so it is told from what they share."""

from dataclasses import replace

from ui.relay.guest import Guest
from ui.relay.hands import first_hands
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.relay.messages import HandRecord, Sheet, Stage


def seeks_origin(member: Member) -> bool:
    """Whether an open table was carried on from one that this device may store, and has not connected with it."""
    if not member.notice or member.notice.closed or member.request.leaves:
        return False
    if isinstance(member, Hosting):
        return member.is_at_first_table and bool(member.made_from or _carried_game(member))
    # A guest waits until the host has looked. The host's next letter then has either an offer or a pedigree.
    baggage = member.signpost.baggage
    has_host_looked = not member.is_at_first_table or baggage.pedigree
    return bool(member.me and has_host_looked and _carried_game(member) and not baggage.keys)


def was_made_from(new: Member, old: Guest, is_same_tab: bool) -> bool:
    """Whether it is certain that a table goes on from this device's seat at another. Like rules prove nothing."""
    if not (new.notice and old.notice and old.me) or old.request.leaves:
        return False
    sheet, carried = old.notice.sheet, _carried_game(new)
    hands = _hands_of(sheet, old)
    if sheet.stage is not Stage.PLAYING or (carried and hands != _hands_of(carried, new)[: len(hands)]):
        return False  # it is another game, or this device has gone back to it and they are two games by now
    if isinstance(new, Hosting) and (is_same_tab or new.made_from == old.table_id):
        return True
    # Tables that were made from the new one share its hands and keys too, so the old one must be where they began.
    shares_keys = any(sheet.person(person.key) for person in new.notice.sheet.people)
    is_first_game = old.is_at_first_table and not old.notice.earlier
    return bool(carried and not sheet.carried_on and (hands or (shares_keys and is_first_game)))


def _carried_game(member: Member) -> Sheet | None:
    sheets = member.notice.sheets if member.notice else ()
    return next((sheet for sheet in sheets if sheet.carried_on), None)


def _hands_of(sheet: Sheet, member: Member) -> list[HandRecord]:
    return [replace(hand, game="") for hand in first_hands(sheet, member.hands)[: sheet.hands]]
