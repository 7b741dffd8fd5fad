"""What makes the site an app that can be installed, and the licences of what it carries."""

import json
import subprocess
from importlib.metadata import distribution

from run import ROOT
from site_builder.libraries import BORROWED
from site_builder.toolchain import node, node_modules, numpy_for_browsers

_GREEN = "#14684f"
_ICON = ROOT / "src" / "tallydeck" / "web" / "static" / "icon.svg"
_PYODIDE = """\
Pyodide {version} is used under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide/tree/{version}. It holds CPython, under the
Python Software Foundation License (https://docs.python.org/3/license.html), and Emscripten's
runtime, under the MIT licence (https://github.com/emscripten-core/emscripten). This copy has
CPython's tables for Chinese, Japanese and Korean encodings blanked.
"""


def for_installing() -> dict[str, bytes]:
    """A phone cuts its own shape out of the filled icon, so the drawing keeps clear of its edge."""
    drawing = _ICON.read_text("utf-8")
    filled = drawing.replace('viewBox="0 0 64 64"', 'viewBox="-5 -5 74 74"')
    icons = {
        "icon-192.png": (drawing, 192, "any"),
        "icon-512.png": (drawing, 512, "any"),
        "icon-filled.png": (filled, 512, "maskable"),
    }
    manifest = {
        "name": "Tallydeck",
        "short_name": "Tallydeck",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _GREEN,
        "background_color": _GREEN,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, (_, size, purpose) in icons.items()
        ],
    }
    drawn = {name: _png(*icon) for name, icon in icons.items()}
    return drawn | {"app.webmanifest": json.dumps(manifest).encode()}


def _png(drawing: str, size: int, purpose: str) -> bytes:
    script, behind = ROOT / "site_builder" / "png.js", _GREEN if purpose == "maskable" else "#0000"
    command = [node(), str(script), str(node_modules()), drawing, str(size), behind]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def licences() -> dict[str, bytes]:
    pyodide = json.loads((node_modules() / "pyodide" / "package.json").read_bytes())
    texts = {
        "Tallydeck": (ROOT / "LICENSE").read_text("utf-8"),
        "Pyodide": _PYODIDE.format(version=pyodide["version"]),
        "NumPy": next(numpy_for_browsers().glob("*.dist-info/*/LICENSE.txt")).read_text("utf-8"),
    }
    for name in BORROWED:
        for file in distribution(name).files or []:
            if file.name.startswith("LICEN") or file.name == "bitstream-vera-license.txt":
                texts[f"{name}: {file.name}"] = file.read_text("utf-8")
    whole = "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items())
    return {"licences.txt": whole.encode()}
