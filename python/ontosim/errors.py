"""How a call fails, and how it says what was dropped or assumed."""


class Error(Exception):
    """The base of this package's exceptions."""


class InputError(Error, ValueError):
    """The data cannot give a result: a malformed file, no usable gene, a full disk."""


class UsageError(Error, ValueError):
    """The call is wrong: an unknown measure, options that contradict each other."""


class Note(UserWarning):
    """Something was dropped, merged or assumed. `quiet=True` keeps such notes with the result only."""
