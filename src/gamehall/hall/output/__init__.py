"""From a change to each connection's update."""
