"""Many rounds by a strategy: the plan, the engines that play it, and what they find."""
