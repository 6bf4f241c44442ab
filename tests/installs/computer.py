"""A classroom computer, made of this one: a pupil's account, a read-only install, an empty environment."""

import json
import os
import shlex
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

NOBODY = 65534
PATIENCE = 600


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.5)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def screen():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x800x24"]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()
        server.wait()


def pupils_folder(path):
    path.mkdir()
    os.chown(path, NOBODY, NOBODY)
    return path


class Computer:
    """`source` is mounted read-only at `mount`, and `hidden` folders look empty, for our programs alone."""

    def __init__(self, source, mount, programs, hidden, desk, display):
        self.source, self.mount, self.programs, self.hidden = source, mount, programs, hidden
        self.desk = desk
        self.environment = {"DISPLAY": display}

    def command(self, program, *arguments):
        self.mount.mkdir(exist_ok=True)
        mounts = [["mount", "--bind", "-o", "ro", self.source, self.mount]]
        mounts += [["mount", "-t", "tmpfs", "-o", "ro", "none", folder] for folder in self.hidden]
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        pupil = ["exec", "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
        start = [*pupil, "env", "-i", *variables, program, *arguments]
        script = " && ".join(shlex.join(map(str, line)) for line in (*mounts, start))
        return ["unshare", "--mount", "sh", "-c", script]

    def program(self, name):
        return self.mount / self.programs / name

    def run(self, *arguments):
        return output_of(*self.command(self.program("nnstudio"), *arguments), cwd=self.desk, timeout=PATIENCE)

    def result(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    @contextmanager
    def window(self, title, *command):
        """It must close when asked, with no error on the way."""
        log = self.desk / "window.log"
        with (
            log.open("w") as stream,
            running(self.command(*command), cwd=self.desk, stderr=stream) as process,
        ):
            window = Window(self.environment["DISPLAY"], process, log)
            window.focus(title)
            yield window
            window.quit()
        assert "Traceback" not in log.read_text("utf-8"), log.read_text("utf-8")


class Window:
    def __init__(self, display, process, log):
        self._environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self._process, self._log = process, log

    def _xdotool(self, *arguments):
        done = subprocess.run(["xdotool", *arguments], env=self._environment, capture_output=True, text=True)
        return done.stdout.split()

    def find(self, title):
        assert self._process.poll() in (None, 0), self._log.read_text("utf-8")
        return self._xdotool("search", "--onlyvisible", "--name", title)

    def focus(self, title):
        self.id = until(lambda: self.find(title), f"a window named {title}", 120)[0]
        self._xdotool("windowfocus", "--sync", self.id)
        time.sleep(1)

    def press(self, *keys):
        self._xdotool("key", "--delay", "100", *keys)

    def save_as(self, name):
        self.press("ctrl+shift+s")
        self.focus("^Save")
        self._xdotool("type", name)
        self.press("Return")
        self.focus(name)

    def quit(self):
        self.press("ctrl+q")
        assert self._process.wait(120) == 0

    def property(self, name):
        return output_of("xprop", "-id", self.id, "-f", name, "32c", "-len", "8", name, env=self._environment)

    def mapped_files(self):
        lines = Path(f"/proc/{self._process.pid}/maps").read_text("utf-8").splitlines()
        return {Path(line[line.index("/") :]) for line in lines if "/" in line}
