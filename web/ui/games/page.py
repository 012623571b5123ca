"""What the screens ask of a game. Its folder has a subclass in `page.py`, and the one instance, `PAGE`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from hanafuda.engine.cards import Cards
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from ui.base.markup import Content, Html
from ui.base.words import t
from ui.games.options import Draft, Option, section
from ui.games.tips import Tips
from ui.table.display import Display
from ui.widgets.controls import field, radios
from ui.widgets.seats import SeatNames

RulesT = TypeVar("RulesT", bound=Rules)
SHORT = 3
"""The most hands of a short game."""


class BasePage(ABC, Generic[RulesT]):
    rules_type: type[RulesT]
    emblem: ClassVar[Cards]
    lessons: ClassVar[tuple[str, ...]] = ()
    """The game's lessons, in order. Each is a file in its folder `lessons`."""
    sections: ClassVar[Mapping[str, tuple[Option, ...]]]
    """Every option, under the headings of the house rules."""
    front_presets: ClassVar[tuple[str, ...]] = ()
    """The presets that one tap on the start screen deals."""

    @abstractmethod
    def display(self, view: View, names: SeatNames) -> Display: ...

    @abstractmethod
    def album(self) -> dict[str, Cards]:
        """All the yaku that a person can collect, each with cards that make it."""

    def tips(self, display: Display) -> Tips:
        """Return what a newcomer may be told of a view. Without a subclass, that is only how cards match."""
        return Tips(display)

    @property
    def options(self) -> dict[str, Option]:
        return {option.name: option for options in self.sections.values() for option in options}

    def sections_for(self, draft: Draft) -> list[tuple[str, list[Option]]]:
        """Return the sections by name, each with the options that matter in this draft."""
        return [(name, [one for one in options if one.matters_in(draft)]) for name, options in self.sections.items()]

    def first_rules(self) -> RulesT:
        """Return the rules for someone who has not played this game here."""
        return self.rules_type.usual()

    def shortened(self, rules: RulesT) -> RulesT:
        """Return the same rules for a game that people who have just met will finish."""
        if not rules.lengths:
            return rules
        return rules.changed({"months": min(rules.options()["months"] or SHORT, SHORT)})

    def daily_rules(self, hands: int) -> RulesT | None:
        """Return the rules of the deal of the day, or None for any game but the one that has it."""
        return None

    def describe(self, rules: RulesT) -> list[str]:
        return [t("players.count", n=rules.players), *([t("preset.house")] if self.is_house(rules) else [])]

    def is_house(self, rules: RulesT) -> bool:
        """Whether the rules go beyond what `main_choices` offers."""
        return rules != self.rules_type.usual(rules.preset, rules.players)

    def main_choices(self, rules: RulesT) -> Content:
        """Draw the main choices for the options screen. Each control is named as its option is, or `preset`."""
        counts = {str(count): t("players.count", n=count) for count in rules.seatings_of(rules.preset)}
        return field(t("options.players"), radios("players", counts, rules.players))

    def partners(self, rules: RulesT, seat: int) -> list[int]:
        return []

    def seat_notes(self, rules: RulesT, people: tuple[int, ...]) -> list[str]:
        return []

    def changed(self, draft: Draft, control: str, text: str) -> Draft:
        """Return the draft after a control has changed. This is the one way to change an option, on any screen."""
        if control != "preset":
            return self.options[control].changed(draft, text)
        if text not in self.rules_type.presets:
            return draft
        players = draft["players"] if draft["players"] in self.rules_type.seatings_of(text) else None
        return self.rules_type.usual(text, players).options()

    def rules_in_words(self, rules: Rules) -> Content:
        draft = rules.options()
        return (section(name, (one.in_words(draft) for one in options)) for name, options in self.sections_for(draft))

    def title_plaque(self, wins: Sequence[bool]) -> Html | None:
        """Draw the title that these wins have earned, in a game whose matches earn one."""
        return None

    def title_name(self, wins: Sequence[bool]) -> str | None:
        """Return the title that these wins have earned, if the game has titles, as a key of the catalogue."""
        return None

    def next_title(self, wins: Sequence[bool]) -> Html | None:
        return None


GamePage = BasePage[Any]
