"""The course: lesson files, coaching, drills and model speech. Nothing here imports Qt."""
