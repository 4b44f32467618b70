"""The unattended exhibit, without pygame: its attendant, hours, staff access and counts."""
