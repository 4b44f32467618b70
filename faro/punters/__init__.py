"""The computer's punters: pure functions of the table and a random stream."""
