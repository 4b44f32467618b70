"""The painters of the staged moments, which lie over the table for a few seconds."""
