"""The manual's pages, taken apart."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    text: str

    @property
    def place(self) -> str:
        return f"{self.page.relative_to(ROOT)}:{self.line}"


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def blocks(language: str) -> list[Block]:
    return [
        Block(page, match.string.count("\n", 0, match.start()) + 1, match[3])
        for page in PAGES
        for match in FENCED.finditer(read(page))
        if match[2] == language
    ]


def prose(page: Path) -> str:
    return FENCED.sub("", read(page))


def links(page: Path) -> list[str]:
    """Where its links and pictures lead, but for other sites."""
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [target for target in targets if not re.match(r"[a-z]+:", target)]


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def bare_lines(text: str) -> str:
    """Without indentation and empty lines, so that an excerpt can be found in its source."""
    return "\n" + "".join(line.strip() + "\n" for line in text.splitlines() if line.strip())
