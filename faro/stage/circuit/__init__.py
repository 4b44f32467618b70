"""The circuit of houses: its stage-line bill, its tables and its reckoning."""
