import pytest
from hypothesis import settings

from scenelens import Analyzer
from scenelens.cli.analyze import SAMPLES
from scenelens.runtime.model_folder import ModelFolder

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()


@pytest.fixture(scope="session")
def vocabulary():
    return ModelFolder().vocabulary


@pytest.fixture(scope="session")
def samples():
    return {path.stem: path for path in SAMPLES.glob("*.jpg")}


@pytest.fixture(scope="session")
def scenes(analyzer, samples):
    return {name: analyzer.analyze(path) for name, path in samples.items()}
