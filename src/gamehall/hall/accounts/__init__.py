"""Who is connected: logging in, passwords and names."""
