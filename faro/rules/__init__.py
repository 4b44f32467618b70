"""The rules of faro, as pure functions of a table that holds no secret."""
