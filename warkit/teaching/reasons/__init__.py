"""The reason that a good teacher would give: the simplest one that is true of that very pair."""
