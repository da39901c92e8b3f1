"""Training one more language's model on the frozen encoder. Nothing here needs PyTorch."""
