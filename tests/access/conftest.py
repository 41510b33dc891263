import pytest

from inkledger.actions.access import NewToken, add_token


@pytest.fixture
def bearer(library):
    """Makes a token, and returns the headers that carry it."""

    def make(name, level, *books):
        issued = add_token(library, NewToken(name=name, level=level, books=books))
        return {"Authorization": f"Bearer {issued.secret}"}

    return make
