"""Lessons at the table: their list, their host, and the hand that shows what to do."""
