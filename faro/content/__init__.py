"""Finding the editable files and reading them into typed values."""
