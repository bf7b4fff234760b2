"""From markup to the bytes of a PDF. The only package that imports reportlab."""
