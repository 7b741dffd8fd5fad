"""The folder for what can be worked out again: compiled kernels, and a study's progress."""

import os
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("TALLYDECK_CACHE") or user_cache_path("tallydeck", appauthor=False))


def can_write(folder: Path) -> bool:
    """It makes the folder, if need be."""
    probe = folder / uuid4().hex  # On Windows, `tempfile` takes a refusal as a cue to try again.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True
