"""What is kept on disk: records and settings, versioned and safe against a kill."""
