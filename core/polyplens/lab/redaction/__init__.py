"""Generated processor screens with made-up names, and what the redactor leaves of them."""
