"""Running the site: its data and backups, the web server and the workers."""
