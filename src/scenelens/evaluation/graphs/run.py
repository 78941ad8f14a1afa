"""Score one or two sources of scene graphs on a data set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from tqdm import tqdm

from scenelens.core.errors import InputError
from scenelens.core.options import Protocol, Task
from scenelens.datasets.photos import opened
from scenelens.datasets.sample import DataSet, Sample
from scenelens.evaluation.detection import Outcomes
from scenelens.evaluation.graphs.recall import (
    Record,
    Seen,
    Triples,
    object_outcomes,
    once_per_relation,
    true_triples,
)
from scenelens.evaluation.graphs.report import Report, compared, relation_counts
from scenelens.evaluation.graphs.sources import FileSource, Image, ModelSource
from scenelens.media import Photo
from scenelens.runtime.encoder import Features

Source = ModelSource | FileSource
# It is shown each image, its truth, and what each source found.
Observer = Callable[[Image, Triples, Sequence[Triples]], None]


@dataclass(frozen=True)
class Evaluation:
    """A true triple that is not `seen` is zero-shot."""

    data: DataSet
    task: Task
    protocol: Protocol
    encode: Callable[[Photo], Features]
    seen: Seen | None = None

    def misfits(self, sources: Sequence[Source]) -> list[str]:
        """Check the data, and name the labels that do not line up and so would count as wrong."""
        for sample in self.data.samples:
            sample.check_count()
            sample.check_labels()
        used = DataSet.of(self.data.samples)
        if not used.predicates:
            raise InputError("The data set has no relations to score against.")
        return [line for each in sources for line in each.misfits(used, self.data)]

    def __call__(self, sources: Sequence[Source], observe: Observer = lambda *_: None) -> Report:
        records = [Record(self.protocol, self.seen) for _ in sources]
        detected: list[list[Outcomes]] = [[] for _ in sources]
        for sample in tqdm(self.data.samples, "evaluating", leave=False, disable=None):
            if len((truth := true_triples(sample)).pairs):
                image = self._image(sample, truth)
                found = [source(image) for source in sources]
                observe(image, truth, found)
                if image.within:
                    found = [once_per_relation(truth, each) for each in found]
                for record, objects, each in zip(records, detected, found, strict=True):
                    record.add(truth, each)
                    if self.task == "sgdet":
                        objects.append(object_outcomes(sample, each))
        first = records[0]
        if not first.photos:
            raise InputError("The data set has no relation between two objects to score against.")
        return Report(
            self.task,
            self.protocol,
            first.photos,
            len(self.data.samples) - first.photos,
            relation_counts(first),
            int(first["unseen"].sum()) if self.seen else None,
            compared([each.name for each in sources], records),
            [Outcomes.joined(each).average_precisions() for each in detected if each],
        )

    def _image(self, sample: Sample, truth: Triples) -> Image:
        sample, photo = opened(sample)
        features = cache(partial(self.encode, photo)) if photo else lambda: None
        given_pairs = (self.task, self.protocol) == ("predcls", "lu")
        return Image(sample, photo, features, truth if given_pairs else None)
