"""Files that people give by mistake, known by how they begin."""

_ZIP = b"PK\x03\x04"
_OPENINGS = {
    b"%PDF": "this is a PDF: copy its text, and save it as plain text or CSV",
    b"{\\rtf": "this is rich text (RTF): save it as plain text or CSV",
    b"\xd0\xcf\x11\xe0": (
        "this is an old Excel or Word file, or it has a password: save it as CSV, with no password"
    ),
    b"\x89PNG": "this is a picture: type its text, and save it as plain text or CSV",
    b"\xff\xd8\xff": "this is a picture: type its text, and save it as plain text or CSV",
}
# A zip file lists the names of its parts unpacked.
_PARTS = {
    b"xl/workbook.bin": "this is a binary workbook (xlsb): save it as CSV",
    b"word/document.xml": "this is a Word document: save it as plain text",
    b"vnd.oasis.opendocument": "this is an OpenDocument file: save it as plain text or CSV",
    b"Index/Document.iwa": "this is a Numbers or Pages file: export it as plain text or CSV",
}


def is_workbook(content: bytes) -> bool:
    return content.startswith(_ZIP) and b"xl/work" in content and b"xl/workbook.bin" not in content


def why_not_text(content: bytes) -> str | None:
    """What kind of document this is, and how to get text out of it."""
    if is_workbook(content):
        return "this is an Excel workbook: save it as CSV"
    if content.startswith(_ZIP):
        other = "this is a zip file, or a workbook that is cut short: give the CSV file itself"
        return next((advice for part, advice in _PARTS.items() if part in content), other)
    return next((advice for mark, advice in _OPENINGS.items() if content.startswith(mark)), None)
