"""The version number, which the build reads from here."""

VERSION = "1.0.0"
