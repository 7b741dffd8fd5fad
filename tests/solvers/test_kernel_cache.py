"""A damaged cache of kernels heals, and a stale one is not used."""

import shutil

import pytest

from tallydeck.kernels import compiling

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "one bit wrong": lambda content: content[:150] + bytes([content[150] ^ 1]) + content[151:],
}


def doubled(number):
    return 2 * number


def is_loaded():
    """Whether a new kernel of the function, as at each start, comes from the cache."""
    kernel = compiling.kernel(doubled)
    assert kernel(21) == 42
    return bool(kernel.stats.cache_hits)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TALLYDECK_CACHE", str(tmp_path))
    compiling._cache_for.cache_clear()
    assert [is_loaded(), is_loaded()] == [False, True]
    yield tmp_path
    compiling._cache_for.cache_clear()


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_file_is_compiled_again_once(cache, files, damage):
    (path,) = cache.rglob(files)
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert [is_loaded(), is_loaded()] == [False, True]


@pytest.mark.parametrize("name", ["bits.py", "memory.py", "vectors.py"])
def test_a_change_to_the_intrinsics_compiles_again(cache, monkeypatch, name):
    changed = shutil.copytree(compiling._INTRINSICS, cache / "changed")
    (changed / name).write_bytes((changed / name).read_bytes() + b"\n")
    monkeypatch.setattr(compiling, "_INTRINSICS", changed)
    compiling._cache_for.cache_clear()
    assert [is_loaded(), is_loaded()] == [False, True]


def test_a_kernel_that_cannot_be_saved_still_runs(cache, caplog):
    (path,) = cache.rglob("*.nbi")
    path.unlink()
    path.mkdir()
    assert [is_loaded(), is_loaded()] == [False, False]
    assert "Saving a kernel failed" in caplog.text
