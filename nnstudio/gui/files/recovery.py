"""The folders in which studios keep their unsaved work. One whose lock is free was left by a crash."""

from __future__ import annotations

import json
import shutil
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile

from nnstudio.project import SUFFIX, Project, save_project
from nnstudio.support.files import make_private, replacing_own, user_folder


def recovery_folder() -> Path:
    return user_folder() / "recovery"


class RecoverySlot:
    """A folder with one project, and a note of where it came from."""

    def __init__(self, name: str | None = None) -> None:
        self._folder = recovery_folder() / (name or uuid.uuid4().hex)
        self.project, self._note = self._folder / f"work{SUFFIX}", self._folder / "about.json"
        # The system holds this lock for as long as its process lives, so Qt never takes it from a live one.
        self._lock = QLockFile(f"{self._folder}.lock")

    def take(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def put(self, project: Project, name: str, origin: Path | None, origin_digest: str = "") -> None:
        make_private(user_folder())
        make_private(recovery_folder())
        if not self.take():
            raise PermissionError(self._lock.fileName())
        make_private(self._folder)
        with replacing_own(self._note) as stream:
            about = {"name": name, "origin": origin and str(origin), "origin_digest": origin_digest}
            stream.write(json.dumps(about).encode())
        save_project(project, self.project)

    def clear(self) -> None:
        if self._lock.isLocked():
            # First, so that a kill halfway leaves nothing to offer.
            with suppress(OSError):
                self.project.unlink()
            shutil.rmtree(self._folder, ignore_errors=True)
            self.release()

    def look(self) -> UnsavedWork | None:
        """Its work, if no studio has it. One that was killed before it kept any is cleared away."""
        if not self.take():
            return None
        if not self.project.exists():
            self.clear()
            return None
        kept_at = self.project.stat().st_mtime
        self.release()
        name, origin, origin_digest = self.project.name, None, ""
        # Without its note, the work is still worth having.
        with suppress(OSError, ValueError, LookupError, TypeError):
            about = json.loads(self._note.read_bytes())
            name, origin = str(about["name"]), Path(about["origin"]) if about["origin"] else None
            origin_digest = str(about.get("origin_digest", ""))
            if origin and origin.is_file() and origin.stat().st_mtime > kept_at:
                origin = None  # Newer work has been saved there since, so Save asks for a name.
        return UnsavedWork(self, name, origin, kept_at, origin_digest)


@dataclass(frozen=True)
class UnsavedWork:
    slot: RecoverySlot
    name: str
    # The project file that Save wrote to, if there was one.
    origin: Path | None
    kept_at: float
    # Of that file, as the studio last knew it.
    origin_digest: str = ""


def recoverable_work() -> list[UnsavedWork]:
    """The newest first."""
    found = []
    for name in {path.stem for path in recovery_folder().glob("[0-9a-f]" * 32 + "*")}:
        with suppress(OSError):
            found.append(RecoverySlot(name).look())
    return sorted(filter(None, found), key=lambda each: -each.kept_at)
