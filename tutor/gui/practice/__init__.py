"""The practice screen: choosing a prompt, recording it and listening back."""
