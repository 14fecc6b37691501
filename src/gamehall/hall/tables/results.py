"""What follows from a result: history, statistics, experience, high scores, ratings and rewards."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamehall.hall.state import people
from gamehall.hall.state.change import Change
from gamehall.hall.state.draft import DAY
from gamehall.hall.storage.records import HistoryRow, KeyValue, Player, ScoreRow, Sitter, Stats, Table
from gamehall.hall.tables import seasons, seats
from gamehall.kit.events import Placing, Result, Score
from gamehall.kit.game import AnyGame
from gamehall.kit.text import Line, Messages
from gamehall.kit.words.money import GOLD, Gold
from gamehall.kit.words.phrases import Number

_ = Messages(__package__)

TOP_LEVEL = 241
EXPERIENCE = {"win": 10, "draw": 6, "done": 10, "loss": 4}
FIRST_RATING = 1500
RATING_STEP = 32
STANDING = {"win": 2, "draw": 1, "done": 1, "loss": 0, "void": 1}


def experience_needed(level: int) -> int:
    return 200 + 5 * level


def enter(c: Change, table: Table, finished: Sequence[tuple[Sitter, Result]], round: int) -> None:
    game = c.game(table)
    for sitter, result in finished:
        staked, paid = (0, 0) if table.house_rules else (result.staked, result.paid)
        score = result.scores[0].value if result.scores and not result.scores[0].adds else None
        c.writes.history.append(
            HistoryRow(
                sitter.player,
                c.now,
                game.name,
                table.id,
                result.outcome,
                staked,
                paid,
                score,
                result.detail,
                result.transcript,
                round,
                result.seat,
            )
        )
        if table.house_rules or result.outcome == "void":
            continue
        _count(c, game, c.player(sitter.player), result)
        if sitter.coached and (result.scores or result.feats):
            c.outbox.tell(
                [sitter.player], "table", [_("The coach advised in this game, so it is not entered.")]
            )
            continue
        if c.player(sitter.player).options.bot:
            continue
        for entry in result.scores:
            _enter_score(c, game, sitter.player, entry)
        if result.scores or result.feats:
            _pay_thresholds(c, game, sitter.player, result)
    rated = [(c.player(sitter.player), result) for sitter, result in finished if result.rated]
    if not table.house_rules and not any(sitter.coached for sitter, _result in finished):
        _rate(c, game, [(player, result) for player, result in rated if not player.guest])
        if rated:
            seats.count_rated(c, table)


def _count(c: Change, game: AnyGame, player: Player, result: Result) -> None:
    stats, today = player.stats.get(game.name) or Stats(), c.today(player)
    stats = Stats(
        stats.played + 1,
        stats.won + (result.outcome == "win"),
        stats.lost + (result.outcome == "loss"),
        stats.staked + result.staked,
        stats.paid + result.paid,
    )
    if game.seating.daily_winnings:
        ahead = today.winnings.get(game.name, 0) + result.paid - result.staked
        today = replace(today, winnings=today.winnings | {game.name: ahead})
    if game.seating.kind != "table":
        today = replace(today, fees_lost=today.fees_lost + max(0, result.staked - result.paid))
    gained = max(0, min(EXPERIENCE[result.outcome], c.settings.players.daily_experience - today.experience))
    level, experience = player.level, player.experience + gained
    if level < TOP_LEVEL and experience >= experience_needed(level):
        level, experience = level + 1, experience - experience_needed(level)
        c.outbox.tell([player.id], "hall", [_("You have reached level {level}.", level=level)])
    today = replace(today, experience=today.experience + gained)
    c.amend(
        player.id, stats=player.stats | {game.name: stats}, today=today, level=level, experience=experience
    )


def place(c: Change, table: Table, placing: Placing) -> None:
    player = c.find(Player, placing.player)
    if player and not table.house_rules and (stats := player.stats.get(table.game)):
        stats = replace(stats, won=stats.won + placing.won, lost=stats.lost + (not placing.won))
        c.amend(player.id, stats=player.stats | {table.game: stats})


def _post(c: Change, entry: ScoreRow) -> None:
    periods = (seasons.period(seasons.current(c)), seasons.this_month(c))
    c.writes.scores += [replace(entry, period=period) for period in periods]


def _enter_score(c: Change, game: AnyGame, id: int, score: Score) -> None:
    _post(
        c,
        ScoreRow(
            score.board,
            "",
            id,
            score.tier,
            score.value,
            score.anonymous,
            c.now,
            "add" if score.adds else "best",
        ),
    )
    standing = c.value(f"record {score.board}")
    best = tuple(map(int, standing.value.split())) if standing else (0, 0)
    if score.adds or (score.tier, score.value) <= best:
        return
    c.put(KeyValue(f"record {score.board}", f"{score.tier} {score.value}"))
    if not score.notable:
        return
    name = _("Anonymous") if score.anonymous else c.player(id).name
    board, value = game.boards[score.board], Number(score.value)
    people.announce(c, _("New record in {board}: {value}, by {name}.", board=board, value=value, name=name))
    due = not c.value(f"record paid {score.board}")
    if due and _reward(c, game, id, c.world.record_reward, _("a new record in {board}", board=board)):
        c.put(KeyValue(f"record paid {score.board}", "", c.now + DAY))


def _pay_thresholds(c: Change, game: AnyGame, id: int, result: Result) -> None:
    for reward in c.world.rewards:
        reached = reward.feat in result.feats or any(
            score.board == reward.board and score.value >= reward.score for score in result.scores
        )
        due = reached and reward.game == game.name and reward.key not in c.player(id).rewards
        if due and _reward(c, game, id, reward.gold, reward.name):
            c.amend(id, rewards=(*c.player(id).rewards, reward.key))


def _reward(c: Change, game: AnyGame, id: int, gold: int, what: Line) -> bool:
    player, amount = c.player(id), gold * GOLD
    owned = not game.seating.item or game.seating.item in player.items
    if player.guest or not owned or not 0 < amount <= c.settings.limits.gold * GOLD - player.funds.purse:
        return False
    c.ledger.transfer("reward", None, ("purse", id), amount)
    c.outbox.tell(
        [id], "hall", [_("You earn a reward of {gold} gold: {what}.", gold=Gold(amount), what=what)]
    )
    return True


def _rate(c: Change, game: AnyGame, rated: Sequence[tuple[Player, Result]]) -> None:
    """Elo, each player against each other one."""
    if len(rated) < 2:
        return
    before = {player.id: player.ratings.get(game.name, FIRST_RATING) for player, _result in rated}
    for player, result in rated:
        surprise = 0.0
        for other, theirs in rated:
            lead = STANDING[result.outcome] - STANDING[theirs.outcome]
            expected = 1 / (1 + 10 ** ((before[other.id] - before[player.id]) / 400))
            surprise += (1 if lead > 0 else 0 if lead else 0.5) - expected
        rating = before[player.id] + round(RATING_STEP * surprise / (len(rated) - 1))
        c.amend(player.id, ratings=player.ratings | {game.name: rating})
        if not player.options.bot:
            _post(c, ScoreRow(game.name, "", player.id, 0, rating, False, c.now, "set"))
        moved = Number(rating - before[player.id], signed=True)
        c.outbox.tell(
            [player.id], "table", [_("Your rating is now {rating} ({moved}).", rating=rating, moved=moved)]
        )
