"""The games. Each is one folder, and `folders.py` lists them."""
