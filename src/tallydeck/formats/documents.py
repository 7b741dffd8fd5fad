"""Files that people give by mistake, known by how they begin."""

from tallydeck.language import N_, gettext

_ZIP = b"PK\x03\x04"
_PICTURE = N_("this is a picture: type its text, and save it as plain text or CSV")
_OPENINGS = {
    b"%PDF": N_("this is a PDF: copy its text, and save it as plain text or CSV"),
    b"{\\rtf": N_("this is rich text (RTF): save it as plain text or CSV"),
    b"\xd0\xcf\x11\xe0": N_(
        "this is an old Excel or Word file, or it has a password: save it as CSV, with no password"
    ),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}
# A zip file lists the names of its parts unpacked.
_PARTS = {
    b"xl/workbook.bin": N_("this is a binary workbook (xlsb): save it as CSV"),
    b"word/document.xml": N_("this is a Word document: save it as plain text"),
    b"vnd.oasis.opendocument": N_("this is an OpenDocument file: save it as plain text or CSV"),
    b"Index/Document.iwa": N_("this is a Numbers or Pages file: export it as plain text or CSV"),
}


def is_workbook(content: bytes) -> bool:
    return content.startswith(_ZIP) and b"xl/work" in content and b"xl/workbook.bin" not in content


def why_not_text(content: bytes) -> str | None:
    """What kind of document this is, and how to get text out of it."""
    if is_workbook(content):
        return gettext("this is an Excel workbook: save it as CSV")
    if content.startswith(_ZIP):
        other = gettext(
            "this is a zip file, or a workbook that is cut short: give the CSV file itself"
        )
        return next((gettext(advice) for part, advice in _PARTS.items() if part in content), other)
    return next(
        (gettext(advice) for mark, advice in _OPENINGS.items() if content.startswith(mark)), None
    )
