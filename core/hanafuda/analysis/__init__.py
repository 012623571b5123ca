"""What `master` makes of a game: the review, and luck and skill."""
