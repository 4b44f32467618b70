"""The printed things that only the kiosk shows."""
