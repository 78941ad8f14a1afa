"""`scenelens analyze` and `scenelens demo`."""

import argparse
from pathlib import Path

from scenelens.cli.flags import Commands, add_analysis_flags

SAMPLES = Path(__file__).parents[1] / "samples"


def add_commands(commands: Commands) -> None:
    analyze = commands.add_parser("analyze", help="analyse photos and folders of photos")
    analyze.add_argument("paths", nargs="+", metavar="PATH", help="a photo, or a folder of photos")
    analyze.add_argument(
        "--boxes", type=Path, metavar="FILE", help="use these objects (COCO JSON, by file name)"
    )
    demo = commands.add_parser("demo", help="analyse the bundled sample photos")
    demo.set_defaults(paths=[str(SAMPLES)], boxes=None)
    for command in (analyze, demo):
        add = command.add_argument
        add("--jsonl", metavar="FILE", help="write one scene a line; - is standard output")
        add("--out", type=Path, metavar="DIR", help="write each photo's JSON and annotated picture")
        add_analysis_flags(command)
        command.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> bool:
    from scenelens.cli.analysis import run

    return run(arguments)
