"""The real game in a real window under Xvfb, beside a bare window: python -m tools.benchmark."""
