"""Line mode: it only appends lines, for pipes, screen readers and plain terminals."""
