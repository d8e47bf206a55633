"""What will happen, found by running the real rules on copies."""
