"""The solo player's game: the title, the ledger and the saves."""
