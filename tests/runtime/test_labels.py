from scenelens import Runtime
from scenelens.runtime.labels import LabelCoder
from scenelens.runtime.model_folder import ModelFolder
from scenelens.vocabulary import Meaning, meaning


def test_a_label_with_no_known_word_takes_after_a_class_only_if_one_is_near():
    labels = LabelCoder(ModelFolder(), Runtime())
    assert meaning("windowpane") == Meaning()
    assert labels.meaning("windowpane").rests == "wall"
    assert labels.meaning("democracy") == labels.meaning(None) == Meaning()
