"""A short run of the trials in ``benchmarks``, whose own audits hold the assertions, and the command on their town."""

import sys
from contextlib import closing

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux sets another process's limits.")
def test_nothing_acknowledged_is_lost_to_a_kill_or_a_lack_of_room(tmp_path):
    from benchmarks.crashes import Trial

    with closing(Trial(tmp_path)) as trial:
        trial.limit([40_000])
        assert "requests cut off" not in trial.results()
        trial.kill(2)
        figures = trial.results()
        assert figures["refused for lack of room"] >= 25 and figures["requests cut off"]
        assert (figures["audits passed"], figures["clean runs of outfall verify"]) == (4, 2)

        next(trial.home.glob("files/*/??/*")).write_bytes(b"Something else")
        status, said = trial.run("verify", "--town", "bolton-ct")
        assert status == 1 and ": 1 problem.\n" in said and "was altered" in said and "Seal at log entry" in said
        assert trial.run("verify", "--town", "nowhere") == trial.run("verify", "--seal", "abc") == (2, "")
