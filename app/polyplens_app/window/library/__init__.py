"""The library of cases, on the start screen."""
