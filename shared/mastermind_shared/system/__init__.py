"""What the server and the client both need from the operating system."""
