"""The page. Only `browser` touches the DOM, so everything else also runs, and is tested, in CPython."""
