import pytest

from tests.site.reading import fresh_pages


@pytest.fixture(scope="session")
def pages():
    return fresh_pages()
