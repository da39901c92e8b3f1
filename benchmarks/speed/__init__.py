"""The tutor's speed beside its peers', on the same recordings and the same core."""
