"""The bar over every screen, and the strip that offers a way on."""
