"""Each learner's attempts, and what they say about what to practise. Start at `store.ProgressStore`."""
