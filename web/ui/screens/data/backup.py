"""All saved data as one file, and back (see docs/programming/formats.md)."""

import json
import re
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from hanafuda.engine.parsing import parse_json, read, require
from hanafuda.errors import HanafudaError
from ui.base.packing import as_text, packed, require_format, unpacked
from ui.base.pasted import fragment_parts
from ui.screens.scorekeeper.evening import Evening, PastEvenings
from ui.storage.challenges import Challenges
from ui.storage.days import Days
from ui.storage.documents import Aside, Document, Documents, Reader, opened, text_of
from ui.storage.finished import Finished
from ui.storage.limits import require_at_most
from ui.storage.migrations import Sibling
from ui.storage.preferences import Preferences
from ui.storage.results import Results
from ui.storage.rule_sets import RuleSets
from ui.storage.saves import PLACES, Save
from ui.storage.solved import Solved
from ui.storage.tables import TABLE

FORMAT = "hanafuda-export"
VERSION = 2
LARGEST = 20_000_000
"""The most bytes that a file may have. It is more than a browser's storage can come to."""
_MOST_ASIDE = 1000
_PASTED = "hanafuda"

Stored = Save | Document

READERS: dict[str, Reader[Stored]] = {
    **{game: partial(Save.read, name=game) for game in PLACES},
    **{
        kind.KEY: partial(read, kind)
        for kind in (Results, Finished, Days, Solved, Challenges, RuleSets, Evening, PastEvenings, Preferences)
    },
}
_CHECKED_IN_A_FILE: dict[str, Reader[Stored]] = {Finished.KEY: Finished.checked, Results.KEY: Results.checked}


@dataclass(frozen=True)
class _Aside:
    name: str
    text: str


@dataclass(frozen=True)
class _File:
    documents: dict[str, object]
    aside: tuple[_Aside, ...] = ()


class Backup(NamedTuple):
    documents: dict[str, Stored]
    aside: list[Aside]


def readable(stored: Documents) -> dict[str, Stored]:
    return {name: document for name, reader in READERS.items() if (document := stored.read(name, reader))}


def kept_aside(stored: Documents) -> list[tuple[Aside, Stored | None]]:
    return [(item, held_by(item)) for item in stored.aside()]


def held_by(item: Aside) -> Stored | None:
    """The document that was put aside, if it can be read."""
    try:
        return _document(item.name, parse_json(item.text)) if item.name in READERS else None
    except HanafudaError:
        return None


def is_a_list(document: Stored) -> bool:
    """Whether two documents of its kind can be joined into one."""
    return not isinstance(document, Save | Evening | Preferences)


def text_of_document(document: Stored) -> str:
    if isinstance(document, Save):
        return text_of(document.key, document.document())
    return text_of(document.KEY, vars(document))


def exported(stored: Documents) -> str:
    return as_text(_export(stored)) + "\n"


def to_paste(stored: Documents) -> str:
    """An export as one short word of text, for the clipboard."""
    return f"{_PASTED}={packed(_export(stored))}"


def read_pasted(text: str) -> Backup:
    name, content = fragment_parts(text)
    require(name == _PASTED, f'it does not begin with "{_PASTED}="')
    return read_backup(unpacked(content, LARGEST))


def read_backup(data: dict[str, object]) -> Backup:
    """Read a file, replaying every game. Raises `InvalidInput`, naming the cause, if anything in it cannot be read."""
    if "record" in data:  # one saved game, as it is downloaded after it was put aside
        file = _File({opened("", data, Save.read).key: data})
    elif key := _key_by_contents(data):
        file = _File({key: data})
    else:
        file = read(_File, require_format(data, FORMAT, VERSION))
    require_at_most("aside", [*file.aside, *(file.documents.keys() - READERS.keys())], _MOST_ASIDE)

    given = file.documents
    documents = {name: _document(name, given[name], given.get) for name in READERS if name in given}
    aside = [Aside(item.name, item.text) for item in file.aside]
    # A later release may keep more kinds of document. They are not ours to lose.
    aside += (Aside(name, as_text(unknown)) for name, unknown in given.items() if name not in READERS)
    for item in aside:
        require(re.fullmatch("[a-z0-9-]{1,40}", item.name), f"{item.name[:40]!a} is not the name of a document")
    require(documents or aside, "it holds nothing")
    return Backup(documents, aside)


def _export(stored: Documents) -> dict[str, object]:
    """Make the export's document. It leaves out the tables with friends, which hold keys and hidden cards."""
    documents = {name: json.loads(text_of_document(document)) for name, document in readable(stored).items()}
    aside = [item._asdict() for item in stored.aside() if not item.name.startswith(TABLE)]
    return {"format": FORMAT, "version": VERSION, "documents": documents, "aside": aside}


def _key_by_contents(data: dict[str, object]) -> str | None:
    """The key of a list that was downloaded after it was put aside."""
    kinds: dict[str, type[Document]] = {
        "games": Finished,
        "sets": RuleSets,
        "evenings": PastEvenings,
        "hands": Evening,
        "played": Challenges,
    }
    return next((kind.KEY for field, kind in kinds.items() if isinstance(data.get(field), list)), None)


def _document(name: str, data: object, sibling: Sibling = lambda _: None) -> Stored:
    try:
        return opened(name, data, _CHECKED_IN_A_FILE.get(name, READERS[name]), sibling)
    except HanafudaError as error:
        raise type(error)(f"{name}: {error}") from error
