"""Installing outside the checkout, and running what was installed as a user with few rights."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from numba.core.caching import UserProvidedCacheLocator

import tallydeck
from run import ROOT, find_uv
from tallydeck.kernels.cache import cache_folder

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
UNPRIVILEGED = (
    [shutil.which("setpriv") or "setpriv", "--bounding-set=-all", "--inh-caps=-all"]
    if _IS_ROOT
    else []
)
"""Put before a command, it makes even root obey the permissions of files."""


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def uv(*arguments):
    return output(find_uv(), "--quiet", *arguments)


def tracked(folder="."):
    names = output("git", "ls-files", "-z", folder, cwd=ROOT).split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def new_environment(folder):
    """It returns the environment's site-packages."""
    uv("venv", "--python", sys.executable, folder)
    return next(folder.glob("lib/*/site-packages"))


def set_writable(folder, writable):
    """Files that are hard links are left alone, since they are also those of uv's cache."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink() and (path.is_dir() or path.stat().st_nlink == 1):
            mode = path.stat().st_mode
            path.chmod(mode | 0o200 if writable else mode & ~0o222)


def lend_kernels(package, cache, lender=Path(tallydeck.__file__).parent):
    """Copy the checkout's compiled kernels to where an installed package looks for its own.

    Ours and Numba's keys both hold a hash of the sources, so none is used for different code.
    """
    name_for = UserProvidedCacheLocator.get_suitable_cache_subpath
    for module in lender.rglob("__init__.py"):
        borrowed = name_for(package / module.relative_to(lender))
        for compiled in cache_folder().glob(f"*/{name_for(module)}"):
            shutil.copytree(compiled, cache / compiled.parent.name / borrowed)
