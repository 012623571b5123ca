import re
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress

import pytest

from hanafuda.cli import serve
from hanafuda.cli.main import main


@contextmanager
def serving(*command, cwd=None):
    """Run a `hanafuda serve`, and give the address that it prints."""
    with subprocess.Popen([*command, "--no-browser"], stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_with_the_usual_port_taken_it_serves_on_a_free_one():
    (wasm,) = serve.SITE.glob("files/*/*.wasm")
    with socket.socket() as squatter:
        with suppress(OSError):  # then something else has taken it, which is as good
            squatter.bind(("127.0.0.1", serve.USUAL_PORT))
            squatter.listen()
        with serving(sys.executable, "-m", "hanafuda", "serve") as address:
            assert str(serve.USUAL_PORT) + "/" not in address
            with urllib.request.urlopen(address + wasm.relative_to(serve.SITE).as_posix()) as response:
                assert response.headers["Content-Type"] == "application/wasm"


def test_a_chosen_port_that_is_taken_is_an_error(capsys):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 1
    assert f"cannot serve on port {port}" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_a_port_that_cannot_be_is_named(capsys, port):
    assert main(["serve", "--port", port]) == 1
    assert f"not {port}" in capsys.readouterr().err


def test_a_site_that_was_not_built_is_named(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(serve, "SITE", tmp_path)
    assert main(["serve"]) == 1
    assert "make site" in capsys.readouterr().err
