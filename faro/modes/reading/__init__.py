"""Reading a table that may be crooked, which the story and the brace game share."""
