"""Judging a take: sounds, stress, rhythm, fluency and grade."""
