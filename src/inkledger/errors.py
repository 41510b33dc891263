"""Expected failures. Each names its cause and its cure, and is shown without a traceback."""

from typing import Any

from inkledger.messages import Message


class InkledgerError(Exception):
    """An expected failure. `code` is stable, `str()` names the cause and the cure, and `exit_code` is the command's."""

    code: str
    exit_code: int = 2
    http_status = 400

    def __init__(self, code: str, en: str, zh: str, **fields: Any) -> None:
        """`code` is stable, for scripts; `fields` go into the JSON document beside `error`."""
        super().__init__(en)
        self.code = code
        self.message = Message(en, zh)
        self.fields = fields

    def __str__(self) -> str:
        return str(self.message)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can leave a script's worker process. Each subclass takes its own arguments, so none is called."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class BadInput(InkledgerError):
    """The request is wrong, or is refused."""


class TooLarge(BadInput):
    """A request or a file is over a limit."""

    http_status = 413


class OutOfRange(BadInput):
    """A value is well formed, and more than can be held."""

    http_status = 422


class Unauthorized(InkledgerError):
    """The token is missing, wrong or revoked."""

    http_status = 401


class Forbidden(InkledgerError):
    """The token does not allow this."""

    http_status = 403


class NotFound(InkledgerError):
    http_status = 404


class Conflict(InkledgerError):
    """What the request was based on has changed since."""

    http_status = 409


class ServiceFailure(InkledgerError):
    """A model, the database or the disk failed, or the work is incomplete."""

    exit_code = 3
    http_status = 503
