"""The learner's other screens. The window imports and builds each when it is first opened."""
