"""The browser page: an interface that makes requests from its controls, and shows their results.

`page/` is what the browser runs. It sends messages to `calls.answer`, either through `server.py`
or, on a static site, in a worker that runs this package.
"""
