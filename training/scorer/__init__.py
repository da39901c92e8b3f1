"""Training the English scorer on speakers whom the encoder has not heard."""
