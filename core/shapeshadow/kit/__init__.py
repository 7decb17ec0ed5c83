"""Small parts that the games and the shell are both made from."""
