"""A PDF's /ID, made from its content (ISO 32000-1, 14.4).

reportlab makes one from the title and the time, and we fix the time. Its first half names the file
as it was first written, and its second half changes with each update.
"""

import hashlib
import re

_IDENTIFIER = re.compile(rb"(/ID\s*\[<)(\w{32})><\w{32}>")


def with_identifier(pdf: bytes) -> bytes:
    """A file that has no update. Nothing moves, since the new /ID is as long as the old one."""
    start = pdf.rindex(b"trailer")
    body = memoryview(pdf)[:start]
    digest = _digest(body)
    return b"".join([body, _IDENTIFIER.sub(rb"\g<1>%b><%b>" % (digest, digest), pdf[start:])])


def updated_trailer(trailer: bytes, content: memoryview) -> bytes:
    """`content` is all of the file before this trailer."""
    return _IDENTIFIER.sub(rb"\g<1>\g<2>><%b>" % _digest(content), trailer)


def _digest(content: memoryview) -> bytes:
    return hashlib.sha256(content).hexdigest()[:32].encode()
