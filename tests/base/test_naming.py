import random
from pathlib import Path

import pytest

from polyplens.base.naming import distinct_names


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("/x/a.mp4 /x/b.c.avi", "a b.c"),
        ("/x/a.mp4 /x/A.avi /x/b.avi", "a.mp4 A.avi b"),
        ("/x/a.mp4 /y/a.mp4 /y/a.avi", "x_a.mp4 y_a.mp4 a.avi"),
        ("/p/x/a.mp4 /q/x/a.mp4", "p_x_a.mp4 q_x_a.mp4"),
        ("/x/...mp4", "...mp4"),
    ],
)
def test_names_grow_only_as_far_as_they_must(paths, names):
    assert distinct_names([Path(path) for path in paths.split()]) == names.split()


@pytest.mark.parametrize("seed", range(20))
def test_names_never_collide(seed):
    rng = random.Random(seed)
    parts = ["a", "A", "a.mp4", "a_a", "a.mp4~1", "a.mp4.mp4"]
    paths = list({Path("/", *rng.choices(parts, k=rng.randint(1, 6))) for _ in range(60)})
    assert len({name.casefold() for name in distinct_names(sorted(paths))}) == len(paths)
