"""The printed things around the table: playbills, cards and ledger pages."""
