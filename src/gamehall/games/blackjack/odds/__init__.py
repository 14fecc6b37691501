"""The exact analysis of casino blackjack, and the chart, the coach and the strategies that come of it."""
