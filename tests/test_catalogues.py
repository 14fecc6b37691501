import pytest

from scripts import catalogue


@pytest.mark.parametrize(
    "folder", catalogue.folders(), ids=lambda path: str(path.relative_to(catalogue.PACKAGE))
)
def test_every_sentence_has_its_german_and_none_is_left_over(folder):
    assert catalogue.lacking(folder) == []
    assert set(catalogue.translated(folder)) == set(catalogue.used(folder))
