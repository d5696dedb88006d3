"""What `serve` starts: the data, the web server and the workers."""
