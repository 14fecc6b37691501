"""Games without a hall: the sandbox, odds and the simulator."""
