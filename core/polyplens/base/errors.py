"""The errors that users are shown as they are."""


class PolyplensError(Exception):
    """Each argument is one line that names a fault and its cause in the user's terms."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class InputError(PolyplensError):
    """A video, picture, label or model file cannot be read, or only in part."""


class DamagedFile(InputError):
    """A file of polyplens's own was read, and does not hold what it should."""


class StorageError(PolyplensError):
    """The disk is full, failing, locked or out of reach. It says nothing against the file."""


class NewerFormat(InputError):
    """A later version of polyplens wrote the file."""

    def __init__(self, path: object) -> None:
        super().__init__(f"{path}: written by a newer polyplens; update to open it")


class EngineError(PolyplensError):
    """The detector cannot run on the device that was asked for."""


class Cancelled(PolyplensError):
    """The user stopped the work."""


def refuse(faults: list[str], most_shown: int = 50) -> None:
    """Raises one error for all the faults, if there are any."""
    if faults := list(dict.fromkeys(faults)):
        more = len(faults) - most_shown
        raise InputError(*faults[:most_shown], *[f"and {more} more"] * (more > 0))


def without_path(fault: str) -> str:
    """The cause in a line of the form `path: cause`. The path can hold a patient's name."""
    return fault.rpartition(": ")[2]


def describe(error: BaseException) -> str:
    """One line for a window, whatever went wrong on a background thread."""
    if isinstance(error, PolyplensError):
        return "; ".join(map(str, error.args[:3]))
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
