"""Who hands whom how many stones, and why, in large print."""

from hanafuda.suharabana.ledger import Ledger
from hanafuda.suharabana.result import HandResult
from hanafuda.suharabana.rules import whites_and_blacks
from hanafuda.suharabana.scoring import Hand
from hanafuda.suharabana.settlement import Payment
from ui.cast import Cast
from ui.controls import button
from ui.markup import Content, Html, h
from ui.scorekeeper.book import Book
from ui.table.variants import stones, suhara_sheets, suhara_why
from ui.words import listed, sentences, t


def standing(ledger: Ledger) -> str:
    tori = t("table.tori", month=t(f"month.{ledger.tori}"))
    return listed((tori, t(f"stake.{ledger.stake}"), t("table.spares", n=ledger.spare_plates)))


def answer_page(book: Book, index: int) -> Content:
    mending = button(t("keeper.correct"), f"correct {index}"), button(t("keeper.strike"), f"strike {index}")
    goes_on = book.goes_on and index == len(book.hands) - 1
    onwards = (t("move.next-hand"), "next-hand") if goes_on else (t("keeper.sheet"), "sheet")
    return (
        _answer(book.hands[index], book.cast),
        h("div.buttons", mending),
        h("footer", button(*onwards, primary=True)),
    )


def _answer(hand: Hand, cast: Cast) -> Content:
    result, after = hand.result, hand.after
    routes: dict[tuple[int, int], list[Payment]] = {}
    for payment in result.settlement.payments:
        routes.setdefault((payment.payer, payment.payee), []).append(payment)
    next_dealer = None if after.close else result.next_dealer(hand.entry.dealer)
    notes = [*suhara_sheets.notes(result, after, next_dealer, cast)]
    if (gift := max(result.gratuity)) > 0:
        told = t("told.gratuity", name=cast.name(result.gratuity.index(gift)), amount=gift)
        notes.insert(0, sentences(told, t("keeper.gratuity")))
    return (
        h("h2", t(f"ending.{result.settlement.ending}")),
        h("ol.handings", (_handing(payments, result, cast) for payments in routes.values())) if routes else None,
        h("section.panel.large", (h("p", note) for note in notes), None if after.close else h("p", standing(after))),
        h("section.panel", suhara_sheets.players(result, cast)),
    )


def _handing(payments: list[Payment], result: HandResult, cast: Cast) -> Html:
    payer, payee, *_ = payments[0]
    paid = sum(payment.paid for payment in payments)
    whites, blacks = whites_and_blacks(paid)
    drawn = h("p.laid-out", [h("i.stone.white")] * whites, [h("i.stone.black")] * blacks, aria_hidden="true")
    reasons = (
        h(
            "li",
            h("b", suhara_sheets.cause(payment), " ", stones.amount(payment.paid)),
            " ",
            suhara_why.reason(payment, result, cast.name),
            (" ", t("why.forgiven", name=cast.name(payer))) if payment.paid < payment.owed else None,
        )
        for payment in payments
    )
    causes = listed(map(suhara_sheets.cause, payments))
    return h(
        "li.panel",
        h("p.route", cast.tag(payer), h("span", "→", aria_label=t("result.pays"), role="img"), cast.tag(payee)),
        h("p.handed", stones.amount_in_words(paid)),
        drawn,
        h("details", h("summary", causes, " ", h("span.why", t("why"))), h("ul", reasons)),
    )
