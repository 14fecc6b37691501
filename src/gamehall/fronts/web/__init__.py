"""The browser front, and the WebSocket that bots and the terminal share with it."""
