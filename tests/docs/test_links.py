"""Every link, anchor and picture in the manual leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links_of(page):
    """The file and the anchor of each link that stays in the repository."""
    for link in re.findall(r"\]\((?!https?://)([^)]*)\)", prose_of(page)):
        target, _, anchor = link.partition("#")
        yield (page.parent / (target or page.name)).resolve(), anchor


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for path, anchor in links_of(page):
        assert path.is_file()
        if anchor:
            assert anchor in anchors_of(path), path.name


def test_the_index_lists_every_page_and_every_picture_is_shown():
    index = ROOT / "docs" / "README.md"
    assert set(ROOT.glob("docs/*/*.md")) <= {path for path, _anchor in links_of(index)}
    linked = {path for page in PAGES for path, _anchor in links_of(page)}
    assert set(ROOT.glob("docs/pictures/*")) <= linked
