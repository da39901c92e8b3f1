"""A language lab with no server: files that pass between a teacher and a class. Nothing here imports Qt.

The teacher writes lessons (`prompt_lists`, `lessons`) and hands them out (`packs`, `assignments`). Learners
hand in (`hand_ins`). The teacher reviews (`classroom`, `feedback`) and reports (`report`, `report_files`).
"""
