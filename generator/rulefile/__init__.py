"""From the bytes of a rule file to a frozen model, with every problem given by its line."""
