"""The one error that the project raises for anything that a user can put right."""


class FaroError(Exception):
    """Bad input or a bad file. The message names the cause and is fit to show as it is."""
