"""The solver of games whose cards only leave the table: in streaks to the waste, or in pairs."""
