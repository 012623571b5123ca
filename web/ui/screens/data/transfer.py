"""What the buttons for exporting and importing do."""

import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from hanafuda.engine.parsing import parse_json, read
from hanafuda.errors import HanafudaError, NewerFormat
from ui.base import commands
from ui.base.markup import Html
from ui.base.ports import StorageRefused
from ui.base.shell import Shell
from ui.screens.data import backup, dialogs, safeguard
from ui.screens.data.backup import Backup
from ui.screens.data.dialogs import Fault
from ui.screens.data.merging import Merge
from ui.storage import sharing
from ui.storage.documents import Aside
from ui.storage.results import Results
from ui.storage.saved_data import SavedData
from ui.storage.saves import Save


class Transfers:
    def __init__(self, shell: Shell, data: SavedData, on_import: Callable[[], None]) -> None:
        self._shell, self._data, self._documents, self._on_import = shell, data, data.documents, on_import

    def act(self, command: commands.Transfer) -> None:
        shell, documents = self._shell, self._documents
        match command:
            case commands.Data():
                shell.ask(lambda: dialogs.saved_data(backup.kept_aside(documents), shell.page), on_change=self._paste)
            case commands.Export():
                shell.page.download(time.strftime("hanafuda-%Y-%m-%d.json"), backup.exported(documents))
                documents.note_export()
            case commands.KeepForGood():
                shell.ask(partial(safeguard.steps, shell.page.safeguard, backup.to_paste(documents)))
            case _:
                for item in documents.aside():
                    if item.key == command.key:
                        self._deal_with(item, command)

    async def open_file(self, size: int, content: Callable[[], Awaitable[bytes]]) -> None:
        """Open a file that was chosen: an export is imported, and a shared game is shown."""
        if size > backup.LARGEST:
            return self._shell.ask(partial(dialogs.import_failed, Fault.TOO_LARGE))
        try:
            document = read(dict, parse_json(await content()))
            if document.get("format") != sharing.GAME_FORMAT:
                return self._offer(backup.read_backup(document))
            from ui.screens.review.screen import ReviewScreen  # it brings in `master`

            return self._shell.enter(ReviewScreen(self._shell, self._data, sharing.read_game(document), is_sent=True))
        except (HanafudaError, OSError) as error:
            return self._refuse(error)

    def _paste(self, _: str, text: str) -> None:
        try:
            if text.strip():
                self._offer(backup.read_pasted(text))
        except HanafudaError as error:
            self._refuse(error, Fault.NOT_PASTED)

    def _refuse(self, error: Exception, fault: Fault = Fault.DAMAGED) -> None:
        self._shell.ask(
            partial(dialogs.import_failed, Fault.NEWER if isinstance(error, NewerFormat) else fault, str(error))
        )

    def _offer(self, found: Backup) -> None:
        from_the_file: set[str] = set()

        def merge() -> Merge:
            aside = [document for _, document in backup.kept_aside(self._documents) if document]
            return Merge(backup.readable(self._documents), found.documents, aside, from_the_file)

        def choose(place: str, side: str) -> None:
            (from_the_file.add if side == dialogs.THE_FILE else from_the_file.discard)(place)

        def agreed() -> None:
            # It is worked out again, since another tab may have written meanwhile.
            self._write({item.key: item.text for item in found.aside} | merge().texts(), dialogs.import_done)

        present, shown = backup.readable(self._documents), merge()
        unreadable = {item.key for item in found.aside} - {item.key for item in self._documents.aside()}
        question = partial(dialogs.confirm_import, present, shown, len(unreadable), from_the_file)
        self._shell.ask(question, agreed, choose)

    def _deal_with(self, item: Aside, command: commands.Transfer) -> None:
        match command:
            case commands.Download():
                self._shell.page.download(dialogs.file_name(item), item.text)
            case commands.Discard():
                self._shell.ask(dialogs.confirm_discard, partial(self._documents.remove, item.key))
            case commands.PutBack():
                self._put_back(item)

    def _put_back(self, item: Aside) -> None:
        """Put back a document that was kept aside.

        It joins the document of its name if there is room for both, and otherwise changes places with it.
        """
        present, document = backup.readable(self._documents), backup.held_by(item)
        texts: dict[str, str | None] = {item.key: None}
        try:
            merge = Merge(present, {item.name: document}) if document and backup.is_a_list(document) else None
        except HanafudaError as error:
            return self._refuse(error)
        if merge and (isinstance(document, Results) or not merge.aside):
            return self._write(texts | merge.texts(), dialogs.import_done)
        old = present.get(item.name)
        if old and not (isinstance(old, Save) and old.game.over):
            displaced = Aside(item.name, backup.text_of_document(old))
            texts[displaced.key] = displaced.text
        return self._write(texts | {item.name: item.text}, dialogs.put_back_done)

    def _write(self, texts: Mapping[str, str | None], done: Callable[[], Html]) -> None:
        try:
            self._documents.replace(texts)
        except StorageRefused:
            return self._shell.ask(partial(dialogs.import_failed, Fault.NO_ROOM))
        self._on_import()
        return self._shell.ask(done)
