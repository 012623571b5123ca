"""The command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from hanafuda import HanafudaError, __version__
from hanafuda.cli import judge, serve


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(options)
    except BrokenPipeError:
        # The reader left early, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (HanafudaError, OSError) as error:
        print(f"hanafuda: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hanafuda", description="Koi-Koi and Suhara-bana.")
    parser.add_argument("--version", action="version", version=f"hanafuda {__version__}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="play in the browser")
    command.add_argument("--port", type=int, help=f"default: {serve.USUAL_PORT}, or else a free one")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.set_defaults(run=lambda options: serve.run(options.port, open_browser=not options.no_browser))

    command = commands.add_parser("judge", help="answer questions about the rules, one JSON object a line")
    command.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: standard input")
    command.add_argument("--check", action="store_true", help="compare each answer with its 'expect'")
    command.set_defaults(run=lambda options: judge.run(options.files, check=options.check))
    return parser
