"""What pages are drawn on. The only package that imports reportlab."""
