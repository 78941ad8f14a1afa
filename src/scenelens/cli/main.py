"""Parse the command line, and turn errors into one line and an exit status.

Each command sets `run`, which says whether every input succeeded. It imports what it needs when
it is called, so that `--help` loads no network library.
"""

import argparse
import io
import logging
import os
import sys
import warnings
from collections.abc import Sequence

from scenelens.cli import analyze, graphs, index, key_relations, rooms, serve
from scenelens.core.errors import InputError, ScenelensError
from scenelens.views.phrases import printable

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scenelens", description="Find a photo's objects, relations, camera and room."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for each in (analyze, index, serve):
        each.add_commands(commands)
    train = commands.add_parser("train", help="train a model on your own data")
    evaluate = commands.add_parser("evaluate", help="score a model or its results on a data set")
    subjects = [each.add_subparsers(dest="subject", required=True) for each in (train, evaluate)]
    for subject in (graphs, key_relations, rooms):
        subject.add_commands(*subjects)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    _show_messages()
    try:
        return 0 if arguments.run(arguments) else FAILED
    except InputError as error:
        print(f"scenelens: {printable(str(error))}", file=sys.stderr)
        return WRONG_USAGE
    except ScenelensError as error:
        print(f"scenelens: {error}", file=sys.stderr)
        return FAILED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would fail again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        place = printable(str(error.filename or "the results"))
        print(f"scenelens: cannot write {place}: {error.strerror or error}.", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED


def _show_messages() -> None:
    logger = logging.getLogger("scenelens")
    logger.handlers = [logging.StreamHandler()]
    logger.setLevel(logging.INFO)
    # A file that Pillow warns of is either read or reported, in one line.
    warnings.filterwarnings("ignore", module="PIL")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
