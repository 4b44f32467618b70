"""What is this? Two plain sentences about whatever is touched on the table."""

from faro.stage.explain.overlay import open_explain

__all__ = ["open_explain"]
