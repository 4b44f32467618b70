"""The only code that uses pygame: the window, the loop, the pointer, drawing and sound."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
