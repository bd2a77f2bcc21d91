"""Every case on this computer: listing them, finding their videos, and erasing them."""
