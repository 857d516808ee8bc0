"""The rules of War. Standard library only."""
