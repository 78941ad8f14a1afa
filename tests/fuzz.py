"""Fuzz one group of readers: `python tests/fuzz.py GROUP -max_total_time=600`.

It needs `pip install atheris`, and takes libFuzzer's flags. An input's first byte picks the file.
"""

import logging
import sys
import tempfile
import warnings
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["scenelens", "PIL"]):
    from readers import GROUPS, damaged

    # It is otherwise imported on first use, too late to be instrumented.
    import scenelens.media.video  # noqa: F401


def mutated(data, most_bytes, seed):
    random = Random(seed)
    if random.random() < 0.5:
        return atheris.Mutate(data, most_bytes)
    return (data[:1] + damaged(data[1:], random))[:most_bytes]


if __name__ == "__main__":
    logging.disable()
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as corpus:
        cases = list(GROUPS[sys.argv[1]](Path(folder)))
        for number, case in enumerate(cases):
            Path(corpus, str(number)).write_bytes(bytes([number]) + case.path.read_bytes())

        def attempt(data):
            cases[sum(data[:1]) % len(cases)].attempt(data[1:])

        atheris.Setup([sys.argv[0], *sys.argv[2:], corpus], attempt, custom_mutator=mutated)
        atheris.Fuzz()
