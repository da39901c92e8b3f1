"""The language lab's screens: the learner's hand-in page, and the teacher's lesson editor and class view."""
