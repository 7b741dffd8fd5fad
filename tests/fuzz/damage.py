"""Strategies that spoil good input, and the settings that make every run the same."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def strung(words, most=20):
    return st.lists(st.sampled_from(words), max_size=most).map("".join)


@st.composite
def damaged(draw, samples, words):
    """A sample with up to three stretches replaced: by any text, by `words` or by a sample."""
    text = draw(st.sampled_from(samples))
    patches = st.text(max_size=3) | strung(words, 3) | st.sampled_from(samples)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(patches) + text[start + draw(st.integers(0, 6)) :]
    return text


def parts_of(book):
    with ZipFile(BytesIO(book)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def packed(parts):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return saved.getvalue()
