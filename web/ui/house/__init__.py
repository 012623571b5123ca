"""House rules: every option in words, and the screen on which they are changed."""
