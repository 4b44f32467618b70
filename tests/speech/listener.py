"""A player who has only the keys, and knows only what has been said."""

import re


class Listener:
    def __init__(self, game):
        self._game = game
        self.heard = []
        self.presses = 0
        game.show.narrator.transcribe = self.heard.append
        self.wait()

    def wait(self, seconds=1):
        self._game.wait(seconds, 0.25)

    def hear_out(self):
        """Until nothing has been said for some seconds."""
        count = 0
        while count < len(self.heard):
            count = len(self.heard)
            self.wait(4.5)

    def press(self, *keys, wait=0):
        """Gives what was said in answer."""
        start = len(self.heard)
        self._game.key(*keys)
        self.presses += len(keys)
        self.wait(wait)
        return " ".join(self.heard[start:])

    def find(self, pattern, key="right"):
        """Moves the focus until its name is heard. The focus is always the last thing said."""
        for _ in range(45):
            if re.search(pattern, self.heard[-1]):
                return
            self.press(key)
        raise AssertionError(f"{pattern} was never said: {self.heard[-45:]}")

    def choose(self, pattern, wait=0):
        self.press("right", "left")
        self.find(pattern)
        return self.press("return", wait=wait)

    def bet(self, chip, card):
        self.press(chip)
        self.find(rf"(^|layout\. )The {card}\.", "down")
        return self.press("return")
