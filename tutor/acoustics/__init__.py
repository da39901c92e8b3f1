"""From samples to phone posteriors, their alignment with a prompt, pitch and loudness."""
