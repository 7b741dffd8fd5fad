"""Each page's shell, in each language. `offline/js/page/start.js` says what a shell is."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from jinja2.utils import htmlsafe_json_dumps

from tallydeck.catalogue import SOLITAIRES
from tallydeck.language.catalogues import ENGLISH, LANGUAGES
from tallydeck.offline import pages
from tallydeck.offline.app import App, Request

_PERSONAL = (
    "/collection",
    "/days",
    "/games",
    "/players",
    "/print",
    "/progress",
    "/puzzles",
    "/statistics",
)
_SCRIPT = re.compile(r'<script type="module" src="[^"]*?/(js/[^"]+)"></script>')
_IMPORT = re.compile(rb'\b(?:import|from)"(\.[^"]+)"')  # in a minified script
_CATALOGUE = re.compile(r'(?<=<script type="application/json" id="catalogue">).*?(?=</script>)')
_PROFILE_ID = re.compile(r"\b[0-9a-f]{16}\b")


def all_of(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """They are named as text, which hosts compress. Some hosts would add to a file of HTML."""
    pages.become_the_static_edition(as_shells=True)
    return {
        f"shells/{language}{path.rstrip('/')}/shell.txt": _shell(folder, files, path, language)
        for language in LANGUAGES
        for path in pages.addresses()
    }


def for_the_host(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A file server knows no reader's language, so it gives the English ones."""
    english = (re.fullmatch(rf"shells/{ENGLISH}/(.*)shell\.txt", name) for name in files)
    return {f"{found[1]}index.html": files[found[0]] for found in english if found}


def _shell(folder: str, files: Mapping[str, bytes], path: str, language: str) -> bytes:
    root = "../" * path.rstrip("/").count("/") or "./"
    app = App(root, folder, [], str)
    html = _PROFILE_ID.sub("", _answer(app, Request("GET", path, language)))
    about = {
        "path": path,
        "languages": list(LANGUAGES),
        "scripts": sorted(set(_with_imports(files, _SCRIPT.findall(html)))),
        "opening": _face_down(app, path[1:]) if path[1:] in SOLITAIRES else None,
    }
    scripts = f"{root}{folder}/js"
    start = (
        f'<script type="application/json" id="shell">{json.dumps(about)}</script>\n'
        f'<script type="module" blocking="render" src="{scripts}/start.js"></script>\n'
        f'<link rel="modulepreload" href="{scripts}/preview.js">\n'
        f'<link rel="modulepreload" href="{scripts}/transport.js">\n'
    )
    html = _SCRIPT.sub("", html).replace("</head>", f"{start}</head>")
    html = _CATALOGUE.sub(lambda found: _used_by(files["js/preview.js"], found[0]), html)
    html = re.sub(r"<(button|input|select|textarea)\b", r"<\1 disabled", html)
    if path in _PERSONAL:
        html = html.replace('<main class="', '<main class="personal ')
    return html.encode()


@cache
def _used_by(script: bytes, catalogue: str) -> str:
    """A shell needs only the preview's messages. Python's page brings them all."""
    whole = json.loads(catalogue)
    messages = whole["messages"].items()
    used = {key: text for key, text in messages if key.split("|", 1)[-1].encode() in script}
    return htmlsafe_json_dumps(whole | {"messages": used})


def _answer(app: App, request: Request) -> str:
    status, _, body = app.answer(request)
    if status != 200 or not isinstance(body, str):
        raise RuntimeError(f"{request.path} gave status {status}")
    return body


def _face_down(app: App, game: str) -> dict[str, Any]:
    """A table as this game is dealt, which says nothing of any card."""
    deal = json.dumps({"game": game, "number": 1}).encode()
    table = json.loads(_answer(app, Request("POST", "/api/solitaires", ENGLISH, deal)))
    piles = {name: [None] * len(cards) for name, cards in table["view"]["piles"].items()}
    view = table["view"] | {"piles": piles, "moves": []}
    return {"game": game, "options": table["options"], "view": view}


def _with_imports(files: Mapping[str, bytes], scripts: list[str]) -> Iterator[str]:
    for script in scripts:
        yield script
        for name in _IMPORT.findall(files[script]):
            imported = posixpath.normpath(posixpath.join(script, "..", name.decode()))
            if imported not in scripts:
                scripts.append(imported)
