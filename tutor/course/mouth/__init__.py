"""Mouth diagrams: from a sound's place and manner to a pose of the speech organs, and from that to SVG."""
