"""The XML parts of a workbook, parsed as streams and within limits."""

import posixpath
from contextlib import suppress
from typing import ClassVar, NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from tallydeck.errors import BadInput, bad_input
from tallydeck.language import N_

Attributes = dict[str, str]

_LARGEST_UNPACKED, _LONGEST_TAG, _CHUNK = 40 << 20, 1 << 20, 1 << 16
_MOST_TAGS, _MOST_UNUSED_ELEMENTS, _MOST_LINKS = 5_000_000, 1_000_000, 10_000


class Reader:
    """What to do with the elements of one part. Their names come without a prefix."""

    uses: ClassVar[frozenset[str]]
    stops_after: ClassVar[str] = ""
    text: list[str] | None = None
    """While this is a list, the text that is met is added to it."""

    def start(self, name: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def end(self, name: str) -> None:
        """Most readers need only the attributes."""


class Link(NamedTuple):
    kind: str
    path: str


class _Links(Reader):
    uses = frozenset({"Relationship"})

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.by_id: dict[str, Link] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        path = posixpath.normpath(posixpath.join(self._folder, attributes["Target"])).lstrip("/")
        self.by_id[attributes["Id"]] = Link(attributes["Type"].rpartition("/")[2], path)


class _Stop(Exception):
    """The rest of the part is of no use."""


class Parts:
    def __init__(self, archive: ZipFile) -> None:
        if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
            raise _too_large()
        self._archive, self._paths = archive, set(archive.namelist())
        self._bytes = self._tags = self._unused = 0

    def __contains__(self, path: str) -> bool:
        return path in self._paths

    def content(self, path: str) -> bytes:
        """It counts against the limits each time, as many sheets may name one part."""
        with self._archive.open(path) as file:
            xml = file.read(self._archive.getinfo(path).file_size)
        self._bytes += len(xml)
        self._tags += xml.count(b"<")
        if self._bytes > _LARGEST_UNPACKED:
            raise _too_large()
        return xml

    def links_of(self, path: str) -> dict[str, Link]:
        """The parts that this one names. The empty path stands for the whole file."""
        folder, name = posixpath.split(path)
        xml = self.content(posixpath.join(folder, "_rels", f"{name}.rels"))
        if xml.count(b"<") > _MOST_LINKS:
            raise _too_much_markup()
        self.parse(xml, links := _Links(folder))
        return links.by_id

    def parse(self, xml: bytes, reader: Reader) -> None:
        if self._tags > _MOST_TAGS:
            raise _too_much_markup()
        parser = self._parser_for(reader)
        with suppress(_Stop):
            for start in range(0, len(xml), _CHUNK):
                parser.Parse(xml[start : start + _CHUNK])
                unparsed = start - parser.CurrentByteIndex
                if self._unused > _MOST_UNUSED_ELEMENTS or unparsed > _LONGEST_TAG:
                    raise _too_much_markup()
            parser.Parse(b"", True)

    def _parser_for(self, reader: Reader) -> expat.XMLParserType:
        uses, stops_after = reader.uses, reader.stops_after

        def start(name: str, attributes: Attributes) -> None:
            if name in uses or (name := name.rpartition(":")[2]) in uses:
                reader.start(name, attributes)
            else:
                self._unused += 1

        def end(name: str) -> None:
            if name in uses or (name := name.rpartition(":")[2]) in uses:
                reader.end(name)
            if name == stops_after:
                raise _Stop

        def text(piece: str) -> None:
            if reader.text is not None:
                reader.text.append(piece)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
        return parser


def _refuse_declaration(*_: object) -> None:
    raise bad_input("the workbook declares XML entities: save it again as xlsx or CSV")


def _too_large() -> BadInput:
    message = N_("the workbook unpacks to more than {most} MB: copy the names to a new workbook")
    return bad_input(message, most=_LARGEST_UNPACKED >> 20)


def _too_much_markup() -> BadInput:
    return bad_input(
        "the workbook has far more fonts, formats or other markup than a list needs: copy the"
        " names to a new workbook"
    )
