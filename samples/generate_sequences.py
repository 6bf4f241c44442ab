"""Writes the synthetic data of the samples about sequences: python samples/generate_sequences.py"""

import numpy as np
from generate import HERE, write


def write_echo() -> None:
    """Three recordings of y(t) = x(t) x(t−1) + 0.5 x(t−2), with a little noise."""
    rng, rows = np.random.default_rng(1), []
    for recording in "ABC":
        x = rng.uniform(-1, 1, 52).round(3)
        y = x[2:] * x[1:-1] + 0.5 * x[:-2] + rng.normal(0, 0.02, 50)
        rows += [[recording, *pair] for pair in zip(x[2:], y.round(3), strict=True)]
    write("time-delay/echo.csv", ["recording", "x", "y"], rows)


def write_channel() -> None:
    """heard(t) = 0.8 sent(t) − 0.5 sent(t−1) + 0.3 sent(t−2), with a little noise."""
    rng = np.random.default_rng(2)
    sent = rng.uniform(-1, 1, 102).round(3)
    heard = np.convolve(sent, [0.8, -0.5, 0.3], "valid") + rng.normal(0, 0.02, 100)
    rows = [list(pair) for pair in zip(sent[2:], heard.round(3), strict=True)]
    write("adaptive-filter/channel.csv", ["sent", "heard"], rows)


def write_lamp() -> None:
    """A press of 1 turns the lamp on and −1 turns it off. At 0 it stays as it was."""
    presses = np.random.default_rng(3).choice([-1, 0, 1], 300, p=[0.07, 0.86, 0.07])
    presses[0] = 1
    latest = np.maximum.accumulate(np.arange(len(presses)) * (presses != 0))
    rows = [
        [press, "on" if last > 0 else "off"] for press, last in zip(presses, presses[latest], strict=True)
    ]
    write("elman-memory/lamp.csv", ["press", "lamp"], rows)


def write_marked() -> None:
    """Runs of 55 random numbers. One of the first five is marked, and is the target on the last row."""
    rng, rows = np.random.default_rng(4), []
    for run in range(1, 41):
        numbers, marked = rng.uniform(-1, 1, 55).round(2), rng.integers(5)
        for step, number in enumerate(numbers):
            rows.append([run, number, int(step == marked), numbers[marked] if step == 54 else ""])
    write("lstm-gap/marked.csv", ["run", "number", "mark", "answer"], rows)


def write_display() -> None:
    """A display takes over the reading when its button is pressed, and holds it until the next press."""
    rng = np.random.default_rng(5)
    readings, presses = rng.uniform(0, 10, 180).round(1), rng.random(180) < 0.12
    presses[0] = True
    latest = np.maximum.accumulate(np.arange(len(presses)) * presses)
    rows = [list(row) for row in zip(readings, presses.astype(int), readings[latest], strict=True)]
    write("gru-hold/display.csv", ["reading", "button", "display"], rows)


if __name__ == "__main__":
    for folder in ("time-delay", "adaptive-filter", "elman-memory", "lstm-gap", "gru-hold"):
        (HERE / folder).mkdir(exist_ok=True)
    write_echo()
    write_channel()
    write_lamp()
    write_marked()
    write_display()
