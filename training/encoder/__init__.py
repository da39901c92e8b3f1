"""Fine-tuning the shared encoder and its frame heads."""
