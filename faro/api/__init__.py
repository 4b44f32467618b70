"""The functions that `import faro` offers."""
