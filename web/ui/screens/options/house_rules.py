"""The page on which rules are changed, named, kept and sent."""

from functools import partial

from hanafuda.engine.rules import ConflictingRules, Rules
from hanafuda.formats.record import read_rules
from ui.base import routes
from ui.base.commands import Command
from ui.base.markup import Html, h
from ui.base.shell import Shell
from ui.base.words import isolated, t
from ui.games.catalogue import page_of
from ui.games.options import Draft, preset_choice, section
from ui.storage import sharing
from ui.storage.documents import Documents
from ui.storage.rule_sets import LONGEST_NAME, MOST_SETS, RuleSet, RuleSets
from ui.widgets import dialogs
from ui.widgets.controls import button, page_head, text_field, too_long


class UseRules(Command):
    pass


class KeepRules(Command):
    at_kiosk = False


class SendRules(Command):
    at_kiosk = False


class ForgetRules(Command):
    pass


COMMANDS = (UseRules, KeepRules, SendRules, ForgetRules)


class HouseRulesPage:
    def __init__(self, shell: Shell, documents: Documents, rules: Rules, name: str) -> None:
        self._shell, self._documents, self._game, self._name = shell, documents, rules.game, name
        self._draft: Draft = rules.options()
        self._safe: Draft = self._draft
        """The options as they came, or as they were last kept."""
        self._outcome: str | None = None
        """How the last attempt to keep the rules went."""

    @property
    def is_edited(self) -> bool:
        return self._draft != self._safe

    @property
    def rule_set(self) -> RuleSet | None:
        """The rules and their name as they stand, or None while the options conflict or the name is too long."""
        rules, name = self._rules(), self._name.strip()
        return RuleSet.of(name, rules) if isinstance(rules, Rules) and len(name) <= LONGEST_NAME else None

    def draw(self) -> Html:
        rules, game = self._rules(), page_of(self._game)
        fault = t(f"conflict.{rules.conflict}") if isinstance(rules, ConflictingRules) else None
        fault = fault or too_long(self._name, LONGEST_NAME)
        return h(
            "main.options.page.narrow",
            page_head(t("preset.house"), back=routes.Options(self._game)),
            h("p", h("b", t(f"game.{self._game}")), " ", isolated(self._name[:LONGEST_NAME])),
            preset_choice(game.rules_type.presets, rules.preset if isinstance(rules, Rules) else None),
            (
                section(name, (option.control(self._draft) for option in options))
                for name, options in game.sections_for(self._draft)
            ),
            self._keeping(refused=bool(fault)) if self._shell.offers(KeepRules()) else None,
            h("footer", h("p.fault", fault, role="alert") if fault else button(t("rules.use"), UseRules(), True)),
            id="house-rules",
        )

    def change(self, name: str, value: str) -> None:
        self._outcome = None
        if name == "name":
            self._name = value
        else:
            self._draft = page_of(self._game).changed(self._draft, name, value)

    def act(self, command: Command) -> None:
        shell = self._shell
        match command, self.rule_set:
            case ForgetRules(), _:
                question = t("rules.forget-question", name=isolated(self._name))
                shell.ask(partial(dialogs.confirm, question, t("rules.forget")), self._forget)
            case KeepRules(), RuleSet() as rule_set:
                self._offer_to_keep(rule_set)
            case SendRules(), RuleSet() as rule_set:
                link = f"{shell.page.site}#{sharing.rules_fragment(rule_set)}"
                shell.ask(partial(dialogs.share, t("rules.send"), t("rules.send-about"), link))

    def _rules(self) -> Rules | ConflictingRules:
        try:
            return read_rules(self._game, self._draft)
        except ConflictingRules as conflict:
            return conflict

    @property
    def _kept(self) -> RuleSets:
        return RuleSets.load(self._documents)

    def _keeping(self, refused: bool) -> Html:
        buttons = (
            None if refused else (button(t("rules.keep"), KeepRules()), button(t("rules.send"), SendRules())),
            button(t("rules.forget"), ForgetRules()) if self._kept.named(self._game, self._name.strip()) else None,
        )
        return h(
            "section.panel",
            text_field(t("rules.name"), "name", self._name),
            h("p", t(f"rules.outcome.{self._outcome}", most=MOST_SETS) if self._outcome else None, role="status"),
            h("div.buttons", buttons),
        )

    def _offer_to_keep(self, new: RuleSet) -> None:
        old = self._kept.named(new.game, new.name)
        if old and old.checked != new.checked:
            question = partial(
                dialogs.confirm, t("rules.replace-question", name=isolated(new.name)), t("rules.replace")
            )
            self._shell.ask(question, partial(self._keep, new))
        else:
            self._keep(new)

    def _keep(self, new: RuleSet) -> None:
        if not new.name:
            self._outcome = "no-name"
        elif len(self._kept.without(new.game, new.name).sets) == MOST_SETS:
            self._outcome = "full"
        else:
            RuleSets.change(self._documents, lambda kept: kept.keeping(new))
            self._outcome, self._safe = "kept", self._draft

    def _forget(self) -> None:
        name = self._name.strip()
        RuleSets.change(self._documents, lambda kept: kept.without(self._game, name))
        self._outcome = "forgotten"
