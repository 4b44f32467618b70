"""The exit statuses that the commands share."""

OWN_FAILURE = 1
BAD_INPUT = 2
INTERRUPTED = 130
