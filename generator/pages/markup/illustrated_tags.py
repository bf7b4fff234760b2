"""The tags that set other blocks in a drawing: a masthead, a flow and a speech bubble."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from xml.etree.ElementTree import Element

from ..figures.flowcharts import ARROW_GAP, ArrowAbove, Branch, DownArrow, FlowBox, Flowchart
from ..figures.mastheads import SCENES, Masthead
from ..figures.pictures import PICTURES
from ..figures.speech_bubbles import BUBBLE_PADDING, SpeechBubble
from ..layout.blocks import Block, Stack
from ..layout.paragraphs import Paragraph, label, natural_width, paragraph
from ..layout.word_splitting import one_language_to_a_line, words_of
from ..text.style import MM, Style
from .inline_tags import dice_row, styled, words_in
from .parsing import children, choice, numbers, one_number, tag_error, whole_number

BlocksOf = Callable[[Iterable[Element], Style, float], list[Block]]

_LARGEST_DIE = 20 * MM  # in a masthead
_TALLEST_BESIDE_A_SCENE = 50 * MM
_LEAST_SPEAKER = 13 * MM


def masthead(element: Element, style: Style, width: float) -> list[Block]:
    """To make room for a long title, the scene loses its trail, and then is left out."""
    scene = SCENES[choice(element, "scene", SCENES, "dice")]
    lines, dice = [], []
    for child in children(element, "title", "p", "dice"):
        if child.tag == "dice":
            dice.append(dice_row(child, style))
        elif child.tag == "title":
            title = style.but("masthead", bold=True).in_accent()
            lines.append((words_in(child, title), title, "H1"))
        else:
            lines.append((words_in(child, styled(child, style)), styled(child, style), "P"))

    def set_in(room: float) -> Stack:
        return Stack(
            [paragraph(words, line_style, room, role) for words, line_style, role in lines], room
        )

    props, taken = scene.props, scene.width
    if all(natural_width(line[0]) <= width - scene.width_with_trail for line in lines):
        props, taken = (*scene.trail, *props), scene.width_with_trail
    words = set_in(width - taken)  # a line in the other direction starts at the scene's end of this
    own_die = (scene.hero, dice[0]) if dice and dice[0].width <= _LARGEST_DIE else None
    if words.has_broken_word or words.height > max(_TALLEST_BESIDE_A_SCENE, set_in(width).height):
        words, props, own_die = set_in(width), (), None
    elif not own_die:
        props = (*props, scene.hero)
    block = Masthead(words, props, own_die, width, style.palette)
    return [block.with_space_above(style.gap * 2)]


def speech(element: Element, style: Style, width: float, blocks_of: BlocksOf) -> list[Block]:
    bubble = element.find("bubble")
    said = None
    if bubble is not None:
        centred = style.but(align="center")
        said = paragraph(words_in(bubble, centred), centred, width - 2 * BUBBLE_PADDING)
    speaker = max(_LEAST_SPEAKER, style.size * 3)
    others = [child for child in children(element) if child.tag != "bubble"]
    beside = blocks_of(others, style.but(align="right"), width - speaker)
    for line in beside:
        line.space_above = 0
    picture = choice(element, "picture", PICTURES, "happy")
    caption = Stack(beside, width - speaker)
    block = SpeechBubble(picture, said, caption, width, style.palette, speaker)
    block.if_too_tall = lambda page: [said, *beside] if said else beside
    return [block.with_space_above(style.gap)]


def flow(element: Element, style: Style, width: float, blocks_of: BlocksOf) -> list[Block]:
    """Side by side if each box then has `least` ems, and otherwise one under another."""
    parts = children(element, "box", "way-out")
    steps = [part for part in parts if part.tag == "box"]
    shares = numbers(element, "shares", least=0.01) or [1.0] * len(steps)
    if not steps or len(shares) != len(steps):
        raise tag_error(element, "it needs one <box> or more, and a share for each.")
    branches = [
        (whole_number(part, "from", 1, 1, len(steps)) - 1, part)
        for part in parts
        if part.tag == "way-out"
    ]
    downward = partial(_flow_downward, element, steps, branches, style, width, blocks_of)
    places = _side_by_side(shares, width)
    if min(size for _, size in places) < one_number(element, "least", 10) * style.size:
        return downward()

    def box(part: Element, left: float, size: float) -> FlowBox:
        return FlowBox(_framed(part, style, size, blocks_of), left, size)

    over = None
    if text := element.get("back") or element.get("skip"):
        over = ArrowAbove(label(text, style.but(bold=True)), skips=not element.get("back"))
    below = _side_by_side([1.0] * len(branches), width)
    block = Flowchart(
        [box(step, *place) for step, place in zip(steps, places, strict=True)],
        over,
        [
            Branch(step, _branch_label(part.get("label", ""), style, width / 3), box(part, *place))
            for (step, part), place in zip(branches, below, strict=True)
        ],
    )
    if block.has_broken_word and style.cannot_shrink:
        return downward()
    block.if_too_tall = lambda page: downward()
    return [block.with_space_above(style.gap * 0.7)]


def _branch_label(text: str, style: Style, room: float) -> Paragraph:
    words = one_language_to_a_line(words_of(text, style))
    return paragraph(words, style.but(align="left"), min(natural_width(words), room), role="")


def _side_by_side(shares: Sequence[float], width: float) -> list[tuple[float, float]]:
    """The left and the width of each box."""
    sizes = [(width - ARROW_GAP * (len(shares) - 1)) * share / sum(shares) for share in shares]
    lefts = accumulate((size + ARROW_GAP for size in sizes), initial=0.0)
    return list(zip(lefts, sizes, strict=False))


def _framed(part: Element, style: Style, width: float, blocks_of: BlocksOf) -> Block:
    """A <box>, or a <way-out> as one."""
    box = Element("box", part.attrib if part.tag == "box" else {})
    box.extend(children(part))
    (block,) = blocks_of([box], style, width)
    return block


def _flow_downward(
    element: Element,
    steps: Sequence[Element],
    branches: Sequence[tuple[int, Element]],
    style: Style,
    width: float,
    blocks_of: BlocksOf,
) -> list[Block]:
    """Each branch follows its step, under its label. No arrow is drawn for `back` or `skip`."""
    blocks: list[Block] = []
    has_arrows = not element.get("skip")
    follows_a_step = False
    for index, step in enumerate(steps):
        block = _framed(step, style, width, blocks_of)
        if has_arrows and follows_a_step:
            blocks.append(DownArrow(width))
            block.space_above = 0
        blocks.append(block)
        follows_a_step = True
        for _, branch in (pair for pair in branches if pair[0] == index):
            bold = style.but(bold=True)
            question = paragraph(words_of(branch.get("label", ""), bold), bold, width)
            question.space_above, question.keep_with_next = style.gap * 0.5, True
            answer = _framed(branch, style, width, blocks_of)
            blocks += [question, answer.with_space_above(style.gap * 0.3)]
            follows_a_step = False
    return blocks
