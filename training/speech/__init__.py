"""Training speech: corpora and synthetic readings, brought into one form."""
