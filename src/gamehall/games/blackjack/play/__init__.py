"""A table of casino blackjack: what it holds, how a round goes, and what each viewer sees of it."""
