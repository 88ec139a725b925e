"""Why a table refuses. The web layer gives each class its status."""

from baraha.core.errors import BarahaError
from baraha.core.i18n import _


class Refusal(BarahaError):
    """An error whose `code` is given where it is raised."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class NotFound(Refusal):
    """There is no such thing."""


class NoTable(NotFound):
    def __init__(self) -> None:
        super().__init__("no_table", _("There is no such table. Check that the whole link was copied."))


class NoSeat(Refusal):
    """The token is missing, or is no seat's."""

    def __init__(self) -> None:
        super().__init__("no_seat", _("You need a seat at this table for that."))


class Forbidden(Refusal):
    """This seat may not do that."""


class Conflict(Refusal):
    """The table is no longer as the sender thought."""


class TooFast(Refusal):
    """A limit on rate or number has been reached."""


class Unavailable(Refusal):
    """The database cannot be used just now."""
