import pytest

from tests.running.faults import (
    FAULTS,
    SECONDS_TO_CARRY_ON,
    SECONDS_TO_HEAR,
    TABLES,
    play_through_faults,
)

pytestmark = pytest.mark.server


@pytest.mark.slow
def test_nothing_is_lost_or_doubled_when_each_kind_of_process_is_killed(deployment):
    outcome = play_through_faults(deployment, kills=len(FAULTS[deployment.name]), seed=1)
    assert outcome.tables >= len(TABLES)
    assert outcome.recorded == outcome.acknowledged != []
    assert max(outcome.delays) < SECONDS_TO_HEAR
    assert all(seconds < SECONDS_TO_CARRY_ON for _, seconds in outcome.recoveries), (
        outcome.recoveries
    )
