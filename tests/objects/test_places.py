from PIL import Image, ImageDraw

from scenelens import Options, Runtime
from scenelens.core.options import Listing
from scenelens.objects.places import PlaceClassifier, Setting
from scenelens.runtime.model_folder import ModelFolder


def test_the_narrowest_sure_place_is_given_and_none_when_unsure():
    classifier = PlaceClassifier(ModelFolder(), Runtime())

    def place(**chances):
        found, _ = classifier.listed(Setting(chances, {}, 1.0), Listing(min_score=0))
        return found and found.label

    assert place(nursery=0.8, bedroom=0.95) == "nursery"
    assert place(nursery=0.4, bedroom=0.9) == "bedroom"
    assert place(kitchen=0.4, bedroom=0.4) is None


def test_a_page_of_text_is_a_document_and_no_place(analyzer):
    page = Image.new("RGB", (800, 1100), "white")
    words = "The quick brown fox jumps over the lazy dog, and then it runs into the old wood. " * 2
    for row in range(34):
        line = words[row * 7 % 60 :][:74]
        ImageDraw.Draw(page).text((70, 80 + 28 * row), line, "black", font_size=18)
    scene = analyzer.analyze(page, options=Options(tasks=["place"]))
    assert "document" in [tag.label for tag in scene.tags]
    assert scene.place is None
