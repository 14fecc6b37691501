"""What banked tables share: seats, the betting round, clocks and the shoe."""
