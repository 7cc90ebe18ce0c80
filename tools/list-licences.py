#!/usr/bin/env python3
"""list-licences.py PACKAGE... TARGET: prints the licences of Retrace, of its fonts, and of every crate
that is linked into those packages when they are built for a Rust target.

Each crate's own licence files are copied as they stand. `cargo deny` judges them; this only lists.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
OPENING = """# Licences

Retrace is under the MIT or Apache-2.0 licence, as you choose, and so is Rust's standard library.
"""
CRATES_OPENING = """# Crates

The source of each crate, unchanged, is in Rust's public registry under the name and version given here.
Where a crate offers the MIT licence or another, Retrace takes the MIT licence.
"""


@dataclass(frozen=True)
class Crate:
    name_and_version: str
    licence: str
    authors: list[str]
    folder: Path

    def offers_mit(self) -> bool:
        return "MIT" in self.licence and "AND" not in self.licence

    def licence_files(self) -> list[Path]:
        paths = sorted([*self.folder.glob("*"), *self.folder.glob("LICENSES/*")])
        files = [path for path in paths if path.is_file() and self.is_licence(path)]
        mit_files = [path for path in files if "MIT" in path.name.upper()]
        if self.offers_mit() and mit_files:
            return mit_files
        return files

    def is_licence(self, path: Path) -> bool:
        return LICENCE_FILE.match(path.relative_to(self.folder).as_posix()) is not None

    def licence_texts(self) -> list[str]:
        files = self.licence_files()
        if files:
            return [read(path) for path in files]
        # Some crates name their licence, and leave its text out of what they publish.
        authors = ", ".join(self.authors) or "its authors"
        if self.offers_mit():
            return [f"Copyright {authors}. The terms are the MIT licence's, as at the top."]
        if "Apache-2.0" in self.licence:
            return [read(ROOT / "LICENSE-APACHE")]
        if self.licence == "BSL-1.0":
            return [f"Copyright {authors}. The Boost licence asks for no notice in a compiled program."]
        sys.exit(f"{self.name_and_version} holds no text of its licence, {self.licence}.")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(packages: list[str], target: str) -> list[Crate]:
    # The metadata lists all that the workspace could use. Only the tree heeds one package's features.
    chosen = [f"--package={package}" for package in packages]
    tree = cargo("tree", *chosen, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    crates = []
    for found in metadata["packages"]:
        name_and_version = f"{found['name']} v{found['version']}"
        is_ours = found["id"] in metadata["workspace_members"]
        if name_and_version in linked and not is_ours:
            folder = Path(found["manifest_path"]).parent
            crates.append(Crate(name_and_version, found["license"], found["authors"], folder))
    return crates


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    crates_by_text: dict[str, list[Crate]] = defaultdict(list)
    for crate in linked_crates(packages=sys.argv[1:-1], target=sys.argv[-1]):
        for text in crate.licence_texts():
            crates_by_text[text].append(crate)

    parts = [OPENING, read(ROOT / "LICENSE-MIT"), read(ROOT / "NOTICES.md"), CRATES_OPENING]
    for text, crates in crates_by_text.items():
        parts.append("\n".join(f"## {crate.name_and_version} ({crate.licence})" for crate in crates))
        parts.append(text)
    whole = "\n\n".join(part.strip() for part in parts) + "\n"
    sys.stdout.buffer.write(whole.encode("utf-8"))


if __name__ == "__main__":
    main()
