"""The recipe that rebuilds models/. Run `python -m training --help`."""
