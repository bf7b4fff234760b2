"""Views: what each template is given, with every number and choice of layout made.

A view's fields, properties and methods are the names that its template can use. Those listed in
tools/public_template_names.yaml are promised to users: never remove one or change its meaning.
"""
