"""What the columns of a class list are called, in school systems and in several languages."""

import re
import unicodedata
from functools import lru_cache

ROWS_BEFORE_A_HEADER = 15
NAMES = ("given", "family", "name", "reversed name")

# For each meaning, the better heading comes first.
_HEADINGS = {
    "preferred": "preferredgivenname preferredfirstname preferredforename rufname",
    "given": """givenname firstname forename first given fname christianname forenames givennames
        firstnames vorname prenom prenoms nombres voornaam roepnaam fornamn fornavn etunimi imie
        jmeno primeironome nomeproprio имя""",
    "family": """familyname lastname surname last family lname nachname familienname nomdefamille
        apellidos apellido primerapellido apellido1 cognome sobrenome apelido achternaam efternamn
        etternavn efternavn sukunimi nazwisko prijmeni soyad soyadi фамилия""",
    "particle": "tussenvoegsel voorvoegsel",
    "name": """fullname student pupil name names students pupils child children learner learners
        displayname firstnamelastname firstandlastname firstlast
        nom nomcomplet eleve eleves nombre nombrecompleto alumno alumnos estudiante
        nome aluno alunno naam leerling namn navn schuler schueler schulerin ad uczen""",
    "reversed name": """lastfirst lastnamefirstname surnameforename surnamefirstname namevorname
        nachnamevorname nomprenom apellidosynombre""",
    "identifier": """sourcedid studentid sisuserid pupilid studentnumber admissionnumber upn
        identifier id""",
    "group": "class classname homeroom section reggroup form group klasse classe clase grupo klas",
    "role": "role",
    "status": "status",
    "enabled": "enableduser",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_LONGEST = 60  # letters, with those of any owner
_RANKS = {word: rank for rank, word in enumerate(_MEANINGS)}
_OWNERS = re.compile("^(students?|pupils?|childs?|learners?)?(legal)?|(ofstudent|ofpupil|ofchild)$")


def columns_in(cells: list[str]) -> dict[str, int]:
    """The place of each meaning, if this row is a header."""
    words = sorted((_RANKS[word], word, n) for n, word in enumerate(map(_word, cells)) if word)
    columns: dict[str, int] = {}
    for _, word, place in words:
        columns.setdefault(_MEANINGS[word], place)
    # Beside "Vorname", "Name" is the family name; beside "Apellidos", "Nombre" is the given one.
    if "name" in columns and ("given" in columns) != ("family" in columns):
        plain = _word(cells[columns["name"]]) not in ("fullname", "student", "pupil", "displayname")
        if plain:
            columns["family" if "given" in columns else "given"] = columns.pop("name")
    return columns if columns.keys() & NAMES else {}


def repeated_heading(cells: list[str], columns: dict[str, int]) -> str | None:
    """A heading that stands over two columns of names, as where lists lie side by side."""
    words = list(map(_word, cells))
    places = (columns[meaning] for meaning in NAMES if meaning in columns)
    return next((cells[place] for place in places if words.count(words[place]) > 1), None)


def is_heading(cell: str) -> bool:
    """Whether this is a word for a pupil, or for a name."""
    return _MEANINGS.get(_word(cell)) in NAMES


@lru_cache(maxsize=4096)
def _word(cell: str) -> str:
    """The known heading that a cell spells, whatever its case, accents and spacing."""
    for text in (cell, re.sub(r"\([^()]*\)", "", cell)) if "(" in cell else (cell,):
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
        for word in (letters, _OWNERS.sub("", letters)) if len(letters) < _LONGEST else ():
            if word in _MEANINGS:
                return word
    return ""
