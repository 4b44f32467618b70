"""What is on the table and in the players' hands, with no picture of it."""
