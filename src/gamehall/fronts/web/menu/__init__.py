"""The menu, its forms, and the dialogs that the page fills."""
