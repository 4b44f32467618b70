"""A toy page: a figure, and a button that adds one to it."""

from faro.gui import styles
from faro.gui.layout import Row
from faro.gui.page import Page
from faro.gui.widgets import Button, Paragraph


class Counter(Page):
    size = (900, 500)
    count = 0

    def heading(self):
        return self.words("title.counter")

    def body(self):
        figure = Paragraph((str(self.count), styles.BANNER))
        return Row(figure, Button("add", "+1", self.add), stacks=True)

    def add(self):
        self.count += 1


def open_page(stage):
    stage.open(Counter(stage))
