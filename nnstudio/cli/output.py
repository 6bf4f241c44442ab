"""Standard output, which may be a full disk or a pipe that nobody reads any more."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

import click

from nnstudio.support.messages import tr

# Windows tells of a closed pipe as EINVAL.
_WRITE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE, errno.EBADF, errno.EIO, errno.EINVAL)


def standard_output() -> BinaryIO:
    if sys.stdout is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    return sys.stdout.buffer


@contextmanager
def telling_output_errors() -> Iterator[None]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows would otherwise have a code page with no Chinese in it.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if error.filename or error.errno not in _WRITE_ERRORS:
            raise
        with suppress(OSError, AttributeError):
            # Python flushes once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        words = tr(
            "Standard output could not be written ({reason}), so it is incomplete. Send it somewhere else.",
            reason=error.strerror,
        )
        with suppress(OSError):
            click.echo(words, err=True)
        raise click.exceptions.Exit(1) from error
