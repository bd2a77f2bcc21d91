from pathlib import Path

import numpy as np
import pytest

from polyplens.export.case_split import case_key, case_of, picture_name
from polyplens.lab.datasets.folders import Dataset
from polyplens.lab.datasets.samples import Sample
from polyplens.lab.datasets.split import shared_case_warning, training_and_validation


def pictures(folder, case, count=20, polyp=True):
    paths = (Path(folder, "images", picture_name(case_key(case), n)) for n in range(count))
    return tuple(Sample(path, unboxed=polyp) for path in paths)


def cases(samples):
    return {case_of(each.path) for each in samples}


def split(samples, held_out=None):
    training, validation = training_and_validation(
        Dataset(("polyp",), samples), held_out and Dataset(("polyp",), held_out)
    )
    return training.samples, validation


@pytest.mark.parametrize("seed", range(10))
def test_cases_exported_one_by_one_are_never_on_both_sides(seed):
    rng = np.random.default_rng(seed)
    samples = ()
    for number in range(rng.integers(2, 15)):
        polyp = number < 2 or rng.random() < 0.5
        samples += pictures(str(number), f"{seed}-{number}", rng.integers(1, 40), polyp)
    training, validation = split(samples)
    assert not cases(training) & cases(validation)
    assert len(training) + len(validation) == len(samples)
    assert any(each.has_polyp for each in validation)
    assert shared_case_warning(training, validation) is None


@pytest.mark.parametrize("kept_back", "abc")
def test_a_pooled_set_keeps_its_own_split(kept_back):
    parts = [pictures("set/val" if name == kept_back else "set/train", name) for name in "abc"]
    assert cases(split(sum(parts, ()))[1]) == {case_key(kept_back)}


def test_a_case_on_both_sides_is_reported_even_from_another_export():
    both = split(pictures("one", "a") + pictures("one", "b"), pictures("two", "a", 5))
    assert "shares 1 case with training (5 of its 5 pictures" in shared_case_warning(*both)
    assert "(2 of its 2 pictures" in shared_case_warning(*split(pictures("one", "a")))
