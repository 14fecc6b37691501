"""The pages that look back: a round's replay, the history, the statistics and fairness."""
