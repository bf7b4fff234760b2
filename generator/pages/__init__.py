"""From markup to the bytes of a PDF.

Each package imports only from those before it: text, surfaces, layout, figures, markup.
"""
