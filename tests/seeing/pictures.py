"""Small grey pictures of pages, and where two of them differ."""

from PIL import Image, ImageChops, ImageFilter

_GREYS = 8  # in a stored picture

# The most that the mean grey (0 to 255) of any 3 pt square may change. Another anti-aliasing or a
# shift of 0.01 pt changes it by up to about 40, and the smallest pip by over 100. A small 5 that
# becomes a 6 can pass, so figures are also read back as text.
_TOLERANCE = 55


def picture_of(page, fineness=4):
    """One pixel a point. PDFium moves letters to whole pixels, so it is drawn larger first."""
    return page.render(scale=fineness, grayscale=True).to_pil().reduce(fineness)


def store(picture, path):
    step = 255 / (_GREYS - 1)
    stored = picture.point(lambda grey: round(grey / step))
    stored.putpalette([round(index * step) for index in range(_GREYS) for _ in "rgb"])
    stored.save(path, optimize=True)


def load(path):
    with Image.open(path) as stored:
        return stored.convert("L")


def changes(reference, actual):
    """A picture that is white where the two differ by more than the tolerance."""
    if reference.size != actual.size:
        return Image.new("L", actual.size, 255)
    means = (picture.filter(ImageFilter.BoxBlur(1)) for picture in (reference, actual))
    return ImageChops.difference(*means).point(lambda change: 255 * (change > _TOLERANCE))


def complaint(reference, actual, folder):
    """None if a picture matches its reference file. Otherwise, what to look at in the folder."""
    changed = changes(load(reference), actual)
    if not changed.getbbox():
        return None
    now, difference = (folder / f"{reference.stem}.{what}.png" for what in ("actual", "difference"))
    actual.save(now)
    marked = actual.point(lambda grey: 160 + grey * 95 // 255).convert("RGB")
    marked.paste("red", mask=changed.filter(ImageFilter.MaxFilter(5)))
    marked.save(difference)
    return f"{reference.name} has changed. It is now {now}, and the change is red in {difference}"
