"""Views of one assessed take. They know nothing of lessons or learners, so any window can use them."""
