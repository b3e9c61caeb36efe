"""Getting into a room: finding, joining, following or hosting one."""
