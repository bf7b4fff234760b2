"""What practice is about (a game at one of three levels, or a topic), and how hard it is."""

from typing import Literal, get_args

Level = Literal["young", "middle", "probability"]
Topic = Literal["likelihood", "two-dice", "experiment", "fairness", "expected-value", "design"]
LevelOrTopic = Literal[Level, Topic]
TOPICS: tuple[str, ...] = get_args(Topic)
SUPPORT, CORE, STRETCH = DIFFICULTIES = 1, 2, 3
