"""Reading the totals of the games that a class has played."""
