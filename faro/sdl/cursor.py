"""The mouse's cursor, which is a hand over whatever can be pressed or picked up."""

from contextlib import suppress

import pygame


class Cursor:
    def __init__(self) -> None:
        self._is_hand = False

    def show(self, hand: bool) -> None:
        if hand == self._is_hand:
            return
        self._is_hand = hand
        with suppress(pygame.error):  # a bare console has no system cursors
            pygame.mouse.set_cursor(
                pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            )
