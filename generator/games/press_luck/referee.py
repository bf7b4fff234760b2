"""The moves of the game. Each returns the next state, or raises IllegalMove naming the rule."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...phrases import counted, listed, number
from ..family import IllegalMove
from .rules import PressLuckRules
from .scoring import Keep, ScoringTable, scoring_table, selections
from .state import Offer, Player, State, Turn


class Referee:
    def __init__(self, rules: PressLuckRules) -> None:
        self.rules = rules
        self._full_table = scoring_table(rules, on_board=True)
        self._opening_table = scoring_table(rules, on_board=False)

    def start(self, scores: Mapping[str, int], ages: Mapping[str, int] | None = None) -> State:
        rules, ages = self.rules, ages or {}
        players = tuple(
            Player(
                name,
                score,
                on_board=score > 0 or not rules.opening_score,
                mulligans=rules.mulligans_for(ages.get(name)),
            )
            for name, score in scores.items()
        )
        return State(players, Turn(0, rules.dice))

    def build(self, state: State, seat: int) -> State:
        """Take the passed dice, starting from the total of the turn that passed them."""
        _check_not_over(state)
        player = state.players[seat]
        if not self.rules.building:
            raise IllegalMove("building is not part of these rules.")
        if not (player.on_board or self.rules.build_before_opening):
            raise IllegalMove(f"only players on the board may build, and {player.name} is not.")
        if state.offer is None:
            raise IllegalMove("there is nothing to build on: no dice have just been passed.")
        if state.offer.seat != seat:
            offered = state.players[state.offer.seat].name
            raise IllegalMove(f"the dice are passed to {offered}, so {player.name} cannot build.")
        return replace(state, turn=Turn(seat, state.offer.dice, state.offer.points), offer=None)

    def bet(self, state: State, seat: int, stake: int) -> State:
        _check_not_over(state)
        if not (self.rules.pot and self.rules.pot.bets):
            raise IllegalMove("bets are not part of these rules.")
        if state.turn.dice != 1 or state.turn.thrown:
            raise IllegalMove("bets are only made before a throw of one die.")
        if stake + sum(staked for _, staked in state.bets) > state.pot:
            raise IllegalMove(f"bets in total cannot exceed the pot, which holds {state.pot}.")
        return replace(state, bets=(*state.bets, (seat, stake)))

    def throw(self, state: State, seat: int, dice: Iterable[int]) -> State:
        _check_not_over(state)
        turn, thrown = state.turn, tuple(sorted(dice))
        if seat != turn.seat:
            thrower = state.players[seat].name
            raise IllegalMove(f"{thrower} throws out of turn: it is {state.player.name}'s turn.")
        if turn.thrown:
            raise IllegalMove("at least one scoring die must be kept before the next throw.")
        if len(thrown) != turn.dice:
            to_throw = counted(turn.dice, "die", "dice")
            raise IllegalMove(f"{state.player.name} has {to_throw} to throw, not {len(thrown)}.")
        for bettor, stake in state.bets:
            state = state.with_payment(bettor, stake if self._full_table.keeps(thrown) else -stake)
        return replace(state, turn=Turn(seat, turn.dice, turn.points, thrown), offer=None, bets=())

    def legal_keeps(self, state: State) -> list[Keep]:
        """What may be kept from the dice on the table, best first. A bust has nothing."""
        keeps = self._table_for(state.player).keeps(state.turn.thrown)
        if self.rules.finish != "exact":
            return keeps
        room = self._points_needed(state.player) - state.turn.points
        return [keep for keep in keeps if keep.points <= room or keep.has("wins")]

    def mulligan(self, state: State) -> State:
        """Take back the dice on the table. The turn's points stand."""
        mulligans, player = self.rules.mulligans, state.player
        if mulligans is None:
            raise IllegalMove("mulligans are not part of these rules.")
        if not state.turn.thrown:
            raise IllegalMove("a mulligan takes back a throw, and there is none on the table.")
        if not player.mulligans:
            raise IllegalMove(f"{player.name} has no mulligans left.")
        if mulligans.when == "one_die" and len(state.turn.thrown) > 1:
            raise IllegalMove("in these rules a mulligan is only for a throw of one die.")
        player = replace(player, mulligans=player.mulligans - 1)
        if mulligans.tokens == "sweets":
            player = replace(player, sweets_eaten=player.sweets_eaten + 1)
        return replace(
            state.with_player(state.turn.seat, player), turn=replace(state.turn, thrown=())
        )

    def bust(self, state: State) -> State:
        """Lose the turn's points to a throw from which nothing can be kept."""
        if not state.turn.thrown or self.legal_keeps(state):
            raise IllegalMove("a bust is a throw with nothing to keep, and this is not one.")
        streak = self.rules.bust_streak
        player = replace(state.player, busts=state.player.busts + 1)
        if streak and player.busts == streak.busts:
            player = replace(player, score=max(0, player.score - streak.penalty), busts=0)
        state = state.with_player(state.turn.seat, player)
        if self.rules.pot:
            state = state.with_payment(state.turn.seat, -self.rules.pot.bust_fee)
        return self._next_turn(state)

    def keep(self, state: State, dice: Iterable[int]) -> State:
        turn, kept = state.turn, tuple(sorted(dice))
        keep = next((keep for keep in self.legal_keeps(state) if keep.dice == kept), None)
        if keep is None:
            raise IllegalMove(self._why_not_keep(state, kept))
        left = turn.dice - len(kept)
        turn = Turn(
            turn.seat,
            left or self.rules.dice,
            turn.points + keep.points,
            scored=True,
            all_scored=not left,
            passes_on=keep.has("passes_on"),
        )
        state = replace(state, turn=turn)
        lands = self.rules.finish == "exact" and turn.points == self._points_needed(state.player)
        if lands or keep.has("wins"):
            return self._won(_credited(state), turn.seat)
        return self._banked(state) if keep.has("ends_turn") else state

    def bank(self, state: State) -> State:
        _check_not_over(state)
        if reason := self.why_not_bank(state):
            raise IllegalMove(reason)
        return self._banked(state)

    def why_not_bank(self, state: State) -> str | None:
        rules, turn, player = self.rules, state.turn, state.player
        if not turn.scored:
            return "a player must keep scoring dice before banking."
        if turn.all_scored and rules.all_dice_scored == "must_roll":
            return f"all the dice have scored, so {player.name} must throw them again, not bank."
        if not player.on_board and turn.points < rules.opening_score:
            return (
                f"{player.name} is not on the board, and cannot bank {number(turn.points)}: "
                f"the opening score is {number(rules.opening_score)}."
            )
        if turn.points < rules.minimum_bank:
            return f"the minimum bank is {number(rules.minimum_bank)}, not {number(turn.points)}."
        return None

    def _why_not_keep(self, state: State, kept: tuple[int, ...]) -> str:
        table, thrown = self._table_for(state.player), state.turn.thrown
        keeps = table.keeps(thrown)
        if kept not in selections(thrown):
            return "only dice from this throw can be kept, and at least one must be."
        if any(keep.dice == kept for keep in keeps):
            return "that keep goes past the target, which must be hit exactly."
        if busting := table.busted_by(thrown):
            return f'"{busting.name}" makes this throw a bust, so no dice are kept.'
        if not keeps:
            return "nothing scores, so the throw is a bust and no dice are kept."
        if table.value(kept):
            why = "this throw wins at once" if keeps[0].has("wins") else "every die scores"
            return f"{why}, so all of {listed(keeps[0].dice)} are kept."
        if self._full_table.value(kept):
            return f"that combination does not count until {state.player.name} is on the board."
        return f"only scoring dice can be kept, and not all of {list(kept)} score."

    def _table_for(self, player: Player) -> ScoringTable:
        return self._full_table if player.on_board else self._opening_table

    def _points_needed(self, player: Player) -> int:
        return self.rules.target - player.score

    def _banked(self, state: State) -> State:
        """The state after the turn's points are banked: a win, or the next player's turn."""
        turn = state.turn
        state = _credited(state)
        needed = self._points_needed(state.player)
        has_finished = needed < 0 or (needed == 0 and self.rules.finish != "over")
        if has_finished and state.first_home is None:
            if not self.rules.final_round:
                return self._won(state, turn.seat)
            state = replace(state, first_home=turn.seat)
        state = self._next_turn(state)
        if state.winner is not None:
            return state
        return replace(state, offer=self._offer(state, turn))

    def _offer(self, state: State, banked: Turn) -> Offer | None:
        """The dice and points that a banked turn passes on, if anyone may build on them."""
        rules = self.rules
        if not rules.building or (banked.all_scored and not banked.passes_on):
            return None
        seats = state.seats_after(banked.seat)
        if rules.finish == "exact" and banked.points >= rules.pass_by:
            seats = [
                seat for seat in seats if self._points_needed(state.players[seat]) >= rules.pass_by
            ]
        if not seats or not (state.players[seats[0]].on_board or rules.build_before_opening):
            return None
        return Offer(seats[0], banked.points, rules.dice if banked.passes_on else banked.dice)

    def _next_turn(self, state: State) -> State:
        seat = state.seats_after(state.turn.seat)[0]
        state = replace(state, turn=Turn(seat, self.rules.dice))
        if seat != state.first_home:
            return state
        # A tie goes to whoever had the score first.
        in_order = [seat, *state.seats_after(seat)]
        return self._won(state, max(in_order, key=lambda seat: state.players[seat].score))

    def _won(self, state: State, seat: int) -> State:
        state = state.with_payment(seat, state.pot)
        if self.rules.mulligans and self.rules.mulligans.leftovers == "to_winner":
            left = sum(player.mulligans for player in state.players)
            players = tuple(
                replace(player, mulligans=left if other == seat else 0)
                for other, player in enumerate(state.players)
            )
            state = replace(state, players=players)
        return replace(state, turn=Turn(seat, self.rules.dice), winner=seat)


def _credited(state: State) -> State:
    """The state with the turn's points added to its player's score."""
    player = state.player
    player = replace(player, score=player.score + state.turn.points, on_board=True, busts=0)
    return state.with_player(state.turn.seat, player)


def _check_not_over(state: State) -> None:
    if state.winner is not None:
        raise IllegalMove(f"the game is over: {state.players[state.winner].name} has won.")
