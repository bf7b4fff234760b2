"""The core under every interface: a typed request goes in; files, notes and problems come out.

Nothing here writes a file or prints. The requests load no engine, so that an interface can describe
them at once; `run` loads what its request needs.
"""
