"""localStorage, under keys that belong to this copy of the site alone."""

import js
from pyodide.ffi import JsException

from ui.ports import StorageRefused


class LocalStorage:
    def __init__(self) -> None:
        self._prefix = f"hanafuda:{js.URL.new('.', js.location.href).pathname}:"

    def get(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(self._prefix + key)
        except JsException as error:
            raise StorageRefused from error
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            js.localStorage.setItem(self._prefix + key, text)
        except JsException as error:
            raise StorageRefused from error
