"""The count and the odds, in a real hall."""


def test_the_count_is_told_at_a_private_table_only_and_leaves_out_the_hole_card(hall):
    ann = hall.player("Ann")
    ann.do("play blackjack")
    assert "only at a private table" in ann.refused("count")
    hall.stack("5S 6D 4H KC")
    ann.do("play blackjack decks=1", "bet 10", "deal")
    assert "The running count is +3. With 0.9 decks left, the true count is +3." in ann.do("count")


def test_someone_who_sits_down_later_has_not_seen_the_earlier_cards(hall):
    ann, bob = hall.player("Ann"), hall.player("Bob")
    hall.stack("KS KD QH QC")
    ann.do("play blackjack private", "bet 10", "deal", "stand", "invite Bob")
    bob.do(f"join {ann.table.id}")
    hall.restart()
    ann, bob = hall.player("Ann"), hall.player("Bob")
    assert "running count is -4." in ann.do("count")
    assert "running count is 0." in bob.do("count")


def test_odds_take_rules_as_well_as_options(hall):
    ann = hall.player("Ann")
    assert 'The best play is "surrender"' in ann.do("odds blackjack decks=8 surrender=late hand 10 6 up=10")
    assert "cannot go with" in ann.refused("odds blackjack peek=false surrender=late")
    assert "0.374% of pass with full odds" in ann.do("odds craps")
    assert "0.184% of pass with full odds, 5.56% of the field" in ann.do("odds craps odds=10 field12=2")


def test_help_tells_how_to_have_house_rules_and_then_goes_by_them(hall):
    ann = hall.player("Ann")
    ann.do(ann.do("help house rules").split('"')[1])
    told = ann.do("help blackjack rules")
    assert "pays 6 to 5" in told and "8 decks" in told and "5,000 chips" in told
    assert "pays 3 to 2" in hall.player("Bob").do("help blackjack rules")
