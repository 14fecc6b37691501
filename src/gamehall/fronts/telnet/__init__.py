"""The telnet front, with the protocols of MUD clients."""
