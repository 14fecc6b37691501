"""Bring the gettext catalogues up to date with the code, and list what lacks a translation.

Usage: .venv/bin/python scripts/catalogue.py [FOLDER...]
"""

import sys
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "gamehall"
KEYWORDS = {"_": None, "plural": (1, 2)}
EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
HEADER = """# German for gamehall. Model-written.
msgid ""
msgstr ""
"Language: de\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""

Message = str | tuple[str, ...]


def folders() -> list[Path]:
    return sorted(path.parent for path in PACKAGE.rglob("__init__.py"))


def used(folder: Path) -> list[Message]:
    """The sentences in a folder's code, templates and data, in order of appearance."""
    found = {}
    for path in sorted(folder.iterdir()):
        if method := EXTRACTORS.get(path.suffix):
            for _line, message, *_rest in extract_from_file(
                method, path, KEYWORDS, options={"silent": "false"}
            ):
                found[message if isinstance(message, str) else tuple(message[:2])] = None
    return list(found)


def translated(folder: Path) -> dict[Message, Message]:
    if not (folder / "de.po").exists():
        return {}
    with (folder / "de.po").open("rb") as stream:
        return {entry.id: entry.string for entry in read_po(stream) if entry.id}


def fields(message: Message) -> set[str]:
    text = message if isinstance(message, str) else message[-1]
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def lacking(folder: Path) -> list[Message]:
    """Sentences with no German, or with German whose placeholders differ."""
    german = translated(folder)
    return [
        message
        for message in used(folder)
        if not (german.get(message) and all(german[message])) or fields(german[message]) != fields(message)
    ]


def write(folder: Path, german: dict[Message, Message]) -> None:
    catalog = Catalog(locale="de")
    for message in used(folder):
        catalog.add(message, german.get(message)).flags.clear()
    if not len(catalog):
        (folder / "de.po").unlink(missing_ok=True)
        return
    with (folder / "de.po").open("wb") as stream:
        stream.write(HEADER.encode())
        write_po(stream, catalog, width=0, no_location=True, omit_header=True)


if __name__ == "__main__":
    for folder in [Path(name).resolve() for name in sys.argv[1:]] or folders():
        write(folder, translated(folder))
        for message in lacking(folder):
            print(f"{folder.relative_to(PACKAGE)}/de.po lacks {message!r}")
