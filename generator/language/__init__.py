"""The languages that pages are printed in: their catalogues, plurals, numbers and lists."""
