"""The loading of sounds, on a stand-in for Web Audio."""

import asyncio
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

from ui.base.assets import KNOWN


def test_a_sound_whose_request_failed_is_asked_for_again_at_a_later_tap(monkeypatch):
    context = Mock(state="running", currentTime=0, decodeAudioData=AsyncMock())
    fetch = AsyncMock(side_effect=[AsyncMock(), ConnectionError, AsyncMock()])
    monkeypatch.setitem(sys.modules, "js", Mock(fetch=fetch, **{"AudioContext.new.return_value": context}))
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(JsException=ConnectionError))
    for name in ("slap", "win"):
        monkeypatch.setitem(KNOWN, f"sounds/{name}.mp3", name)
    sounds = runpy.run_path(str(Path(__file__).parents[2] / "web/ui/browser/sound.py"))["Sounds"]()

    def is_heard_after_a_tap():
        if sounds.wake():
            asyncio.run(sounds.load())
        context.reset_mock()
        sounds.play("win", 0)
        return context.createBufferSource.called

    assert [is_heard_after_a_tap() for _ in range(3)] == [False, True, True]
    assert [call.args for call in fetch.call_args_list] == [("slap",), ("win",), ("win",)]
