"""Every feature on a small input and on one ten times as large: its processor time and its peak memory.

A job is flagged if either grows over twice as fast as its own arithmetic needs.
"""

import gc
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import memory, width_jobs, width_window
from benchmarks.watching import own_window
from benchmarks.width_inputs import Job

COLUMNS = ("Feature", "Small input", "Time", "At ten times", "Peak memory", "At ten times", "Verdict")
_LEEWAY = 2
# Costs below these cannot be measured: Python serves the first few megabytes from pools that it holds.
_LEAST_SECONDS, _LEAST_MEGABYTES = 0.005, 4


def cost(job: Job, size: int) -> tuple[float, float]:
    """Seconds, and megabytes above those held before."""
    with tempfile.TemporaryDirectory() as folder:
        work = job.prepare(size, Path(folder))
        memory.forget_peak()
        held, began = memory.resident(), time.process_time()
        work()
        return time.process_time() - began, max(memory.peak() - held, 0)


def line(job: Job) -> tuple[str, ...]:
    # The first turn imports and compiles.
    cost(job, job.small)
    gc.collect()
    (seconds, megabytes), large = cost(job, job.small), cost(job, 10 * job.small)
    is_met = large[0] <= _LEEWAY * 10**job.power * max(seconds, _LEAST_SECONDS) and large[
        1
    ] <= _LEEWAY * 10 ** min(job.power, 2) * max(megabytes, _LEAST_MEGABYTES)
    times = (f"{each * 1000:,.0f} ms" for each in (seconds, large[0]))
    sizes = (f"{each:,.0f} MB" for each in (megabytes, large[1]))
    return job.name, f"{job.small:,} {job.unit}", *times, *sizes, "met" if is_met else "short"


def lines(wanted: str = "") -> Iterator[tuple[str, ...]]:
    with own_window() as window:
        for job in (*width_jobs.jobs(), *width_window.jobs(window)):
            if wanted in job.name:
                yield line(job)
