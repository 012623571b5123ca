"""An option: its name, the line that explains it, and the values on offer."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ui.base.markup import Content, Html, h
from ui.base.words import t, yaku_name
from ui.widgets.controls import select

Draft = Mapping[str, Any]
"""Options by name, as in a record. They may contradict each other."""

SWITCH = (False, True)


class Option(NamedTuple):
    name: str
    offered: tuple[object, ...]
    yaku_of: str | None = None
    """The game, if this is the value of one of its yaku."""
    about: str | None = None
    """A key under `rule-about.`, where another game explains an option of this name otherwise."""
    needs: Callable[[Draft], object] | None = None
    """What has to hold of the other options for this one to matter. Otherwise it is not shown."""

    def matters_in(self, draft: Draft) -> bool:
        return self.needs is None or bool(self.needs(draft))

    @property
    def title(self) -> str:
        return yaku_name(self.yaku_of, self.name.replace("_", "-")) if self.yaku_of else t(f"rule.{self.name}")

    def value_in(self, draft: Draft) -> object:
        return (draft["values"] if self.yaku_of else draft)[self.name]

    def wording(self, value: object) -> str:
        if isinstance(value, bool):
            return t("switch.on" if value else "switch.off")
        if self.yaku_of and not value:
            return t("rule-value.not-played")
        return str(value) if isinstance(value, int) else t(f"rule-value.{self.name}.{value or 'none'}")

    def changed(self, draft: Draft, text: str) -> Draft:
        value = next((value for value in self.offered if str(value) == text), self.value_in(draft))
        return (
            {**draft, "values": {**draft["values"], self.name: value}} if self.yaku_of else {**draft, self.name: value}
        )

    def control(self, draft: Draft) -> Html:
        # A link or a file may bring a number that is not on offer.
        chosen = self.value_in(draft)
        labels = {str(value): self.wording(value) for value in dict.fromkeys((*self.offered, chosen))}
        about = self._about(id=f"{self.name}-about")
        choice = select(self.name, labels, str(chosen), aria_describedby=about and f"{self.name}-about")
        return h("div.option", h("label.select", self.title, choice), about)

    def in_words(self, draft: Draft) -> Html:
        value = h("span", self.wording(self.value_in(draft)))
        return h("div.option", h("p.select", self.title, " ", value), self._about())

    def _about(self, **attributes: str) -> Html | None:
        return (
            None if self.yaku_of else h("p.aside", t(f"rule-about.{self.about or self.name}"), marks=None, **attributes)
        )


def option(name: str, *offered: object, needs: Callable[[Draft], object] | None = None) -> Option:
    return Option(name, offered, needs=needs)


def section(name: str, rows: Iterable[Content]) -> Html:
    holds_values = name.startswith("values")
    about = h("p.aside", t(f"rules.about.{name}")) if holds_values else None
    return h(
        "section.panel",
        h("h2", t(f"rules.section.{name}")),
        about,
        h("div.rows", rows, marks={"values": holds_values}),
    )


def number_choice(name: str, labels: Mapping[int, str], chosen: int) -> Html:
    return h("label.select", t(f"options.{name}"), select(name, labels, chosen))


def preset_choice(presets: tuple[str, ...], chosen: str | None) -> Html | None:
    if not presets:
        return None
    labels = {name: t(f"preset.{name}") for name in dict.fromkeys((*presets, chosen or "house"))}
    return h("label.select.starting", t("rules.preset"), select("preset", labels, chosen or "house"))
