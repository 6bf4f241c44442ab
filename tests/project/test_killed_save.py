"""A real save, killed at many moments."""

import os
import signal
import subprocess
import sys

import pytest

from nnstudio.project import open_project

# For each line that it reads it forks a save, which is killed at that call into C, such as a write.
SAVER = """
import itertools, os, signal, sys
from pathlib import Path
from nnstudio.project import Project, save_project
from nnstudio.lessons.samples import all_samples

experiment, path = all_samples()["midges"].experiment(), Path(sys.argv[1])

def save(name, last_call):
    calls = itertools.count()
    def watch(frame, event, function):
        if event == "c_call" and function.__module__ in ("posix", None) and next(calls) == last_call:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.setprofile(watch)
    save_project(Project(experiment, view={"name": name}), path)
    sys.setprofile(None)
    return next(calls)

# The first save makes the file, and the first one over it compiles patterns that later ones find ready.
save("old", -1)
save("old", -1)
print(save("old", -1), flush=True)
for line in sys.stdin:
    if not (child := os.fork()):
        save(line.strip(), int(line))
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks a process for each kill")
def test_a_kill_at_any_moment_leaves_the_old_project_or_the_new_one(tmp_path):
    path, pipe = tmp_path / "作业 1.nns", subprocess.PIPE
    (bystander := tmp_path / ".someone-elses.part").touch()
    outcomes, drafts, old = [], [], "old"
    with subprocess.Popen([sys.executable, "-c", SAVER, path], stdin=pipe, stdout=pipe, text=True) as saver:
        calls = int(saver.stdout.readline())
        # Spread over the whole save, then every call around its end, and last one that is not killed.
        for moment in [*range(0, calls - 40, calls // 40), *range(calls - 40, calls + 20), 10 * calls]:
            print(moment, file=saver.stdin, flush=True)
            was_killed = int(saver.stdout.readline()) == -signal.SIGKILL
            name = open_project(path).view["name"]
            assert name in (old, str(moment))
            outcomes.append((was_killed, name == old))
            drafts.append(len(list(tmp_path.glob("*.part"))) - 1)
            old = name
    assert set(outcomes) == {(True, True), (True, False), (False, False)}
    assert max(drafts) == 1 and set(tmp_path.iterdir()) == {path, bystander}
