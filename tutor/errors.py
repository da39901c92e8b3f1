"""The one exception that interfaces show to users as it stands."""


class TutorError(Exception):
    """Bad input or a missing resource; the message names the cause and what to do."""
