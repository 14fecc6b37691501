def test_a_challenge_waits_for_someone_who_is_away_and_admits_nobody_else(hall):
    hall.player("Bob").drop()
    ann = hall.player("Ann")
    assert "Nobody called" in ann.refused("chess challenge Bob clock=5+3")
    assert "Bob is away" in ann.do("chess challenge Bob")
    number = ann.table.id
    hall.restart()
    hall.advance(86_400)
    assert "locked" in hall.player("Cy").refused(f"chess join {number}")
    assert "The game begins" in (bob := hall.player("Bob")).do(f"join {number}")
    assert bob.table.locked and bob.table.state.locked and bob.table.state.rated


def test_a_challenge_can_be_declined_withdrawn_or_ignored(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    ann.do("chess challenge bob clock=5+3")
    assert "Ann challenges you: Alyrian chess, 5 minutes each, and 3 seconds a move." in bob.heard()
    assert "another challenge" in hall.player("Cy").refused("chess challenge Bob")
    bob.do("chess challenge decline")
    assert "Bob declines" in ann.heard() and not hall.memory.tables
    ann.do("chess challenge Bob", "chess stop")
    assert "No challenge" in bob.refused("chess challenge accept")
    bob.do("ignore Ann")
    assert "not taking" in ann.refused("chess challenge Bob")
