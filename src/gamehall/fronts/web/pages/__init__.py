"""Pages with addresses of their own, made of tables and charts: everything in a browser but live play."""
