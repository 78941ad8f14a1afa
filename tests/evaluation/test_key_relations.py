from scenelens.evaluation.key_relations import agreement


def test_precision_is_of_the_listed_and_recall_of_the_true():
    assert agreement("axbyzc", "abcd") == {"P@1": 100, "P@5": 40, "R@1": 25, "R@5": 50}
    assert agreement("xa", "a") == {"P@1": 0, "P@5": 50, "R@1": 0, "R@5": 100}
    assert set(agreement("", "a").values()) == {0}
