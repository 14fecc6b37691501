"""What the blackjacks share: hands in words and pictures, a table for one, and the ground of their odds."""
