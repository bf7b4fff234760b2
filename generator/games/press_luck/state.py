"""A game in play, as a frozen value."""

from dataclasses import dataclass, replace

from .scoring import Throw


@dataclass(frozen=True)
class Player:
    name: str
    score: int = 0
    on_board: bool = False
    busts: int = 0  # in a row
    mulligans: int = 0
    sweets_eaten: int = 0
    money: int = 0  # won, or below zero lost


@dataclass(frozen=True)
class Offer:
    """Dice passed on by a bank, on which one player may build."""

    seat: int
    points: int
    dice: int


@dataclass(frozen=True)
class Turn:
    seat: int
    dice: int  # to throw next
    points: int = 0
    thrown: Throw = ()  # on the table, until dice are kept or the bust is taken
    scored: bool = False  # whether dice have been kept since the last throw
    all_scored: bool = False
    passes_on: bool = False  # a bank now passes on all of the dice


@dataclass(frozen=True)
class State:
    players: tuple[Player, ...]
    turn: Turn
    offer: Offer | None = None
    pot: int = 0
    bets: tuple[tuple[int, int], ...] = ()  # each a seat and its stake
    first_home: int | None = None  # the seat that began the final round
    winner: int | None = None

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn.seat]

    def with_player(self, seat: int, player: Player) -> "State":
        """This state with the player at `seat` replaced."""
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_payment(self, seat: int, amount: int) -> "State":
        """This state after `amount` goes from the pot to a player. Below zero, the player pays."""
        player = replace(self.players[seat], money=self.players[seat].money + amount)
        return replace(self.with_player(seat, player), pot=self.pot - amount)

    def seats_after(self, seat: int) -> list[int]:
        """Once round the table, ending with `seat` itself."""
        return [(seat + step + 1) % len(self.players) for step in range(len(self.players))]
