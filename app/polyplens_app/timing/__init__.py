"""Times the real window. `polyplens bench` runs this in a process of its own."""
