"""What the file system says of an indexed file: what it holds, and whether it has changed."""

import hashlib
import math
import os
import stat
from dataclasses import dataclass, replace

from scenelens.collection.scene_log import identity
from scenelens.collection.walk import is_video
from scenelens.core.errors import InputError


@dataclass(frozen=True)
class File:
    """`source` is as the user named it, and `path` absolute. Any write changes `stamp`.

    `fps` is the rate to sample it at. A photo's is infinite, since no rate would find more.
    """

    source: str
    path: str
    size: int
    stamp: str
    digest: bytes = b""
    fps: float = math.inf


def look_at(source: str) -> File | InputError:
    try:
        status = os.stat(source)
    except OSError as error:
        return InputError(f"{source}: {error.strerror}.")
    if not stat.S_ISREG(status.st_mode):
        return InputError(f"{source}: only files can be indexed, and this is a pipe or a device.")
    stamp = f"{status.st_mtime_ns} {status.st_ctime_ns}"
    return File(source, identity(source), status.st_size, stamp)


def with_content(file: File | InputError, fps: float) -> File | InputError:
    """The file with its digest, for which it is read."""
    if isinstance(file, InputError):
        return file
    try:
        with open(file.source, "rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").digest()
    except OSError as error:
        return InputError(f"{file.source}: {error.strerror}.")
    return replace(file, digest=digest, fps=fps if is_video(file.source) else math.inf)


def is_unchanged(source: str, size: int, stamp: str) -> bool:
    now = look_at(source)
    return isinstance(now, File) and (now.size, now.stamp) == (size, stamp)


def has_digest(source: str, digest: bytes) -> bool:
    now = with_content(look_at(source), math.inf)
    return isinstance(now, File) and now.digest == digest
