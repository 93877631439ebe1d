from tests.places import ROOT


def test_the_pages_files_are_within_their_budget():
    files = [path for path in (ROOT / "tui/web/page").rglob("*") if path.is_file()]
    assert 0 < sum(path.stat().st_size for path in files) <= 100_000
