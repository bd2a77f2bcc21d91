"""The errors that users are shown as they are."""


class PolyplensError(Exception):
    """Each argument is one line that names a fault and its cause in the user's terms."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class InputError(PolyplensError):
    """A video, picture, label or model file cannot be read, or only in part."""


class EngineError(PolyplensError):
    """The detector cannot run on the device that was asked for."""
