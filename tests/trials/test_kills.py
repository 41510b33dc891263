"""A kill in each kind of work. `python -m benchmarks.kills` makes 200."""

from tests.trials.killing import kill_during
from tests.trials.works import WORKS


def test_after_a_kill_all_that_was_acknowledged_is_there_once_and_the_work_can_be_finished(tmp_path):
    """One test, so that one worker loads the product."""
    assert [kill_during(work, tmp_path / work.__name__, kills=1).kills for work in WORKS] == [1] * len(WORKS)
