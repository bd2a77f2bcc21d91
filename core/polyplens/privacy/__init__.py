"""What must be hidden before a picture leaves the computer."""
