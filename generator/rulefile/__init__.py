"""From the bytes of a rule file to a frozen model, with every problem given by its line.

In order: `files` reads a file and those that it extends, `parsing` makes each a tree of `nodes`,
`merging` makes them one tree, `changes` merges in variants and options, and `validation` reads
that tree as a model.
"""
