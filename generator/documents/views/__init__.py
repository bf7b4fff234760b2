"""The templates' contract: what each one is given, with every number and choice of layout made.

A view's public fields, properties and methods are the names that its template can use. Users'
templates rely on them, so a released name is never taken away or given another meaning.
"""
