"""The pages that any mode may open, and the parts that pages share."""
