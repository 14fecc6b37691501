"""Lines that a hall accepts one after another, for commands that need a round, a tournament or a letter.

Ann speaks unless a line names another. Free text follows a `|`, and CODE is that of the game night.
"""

from gamehall.hall.storage.tournaments import Tournament

TOURS = {
    "members": """Bob: tell Dee | hello; Bob: report Cy | rude; finger Bob; stats Bob; members;
        members b page 1; mail; mail clear; afk | tea; motd | Hello; reports; reports 1; reports page 1;
        reports close 1; mute Bob 1h | spam; unmute Bob; ban Dee 2 days | spam; unban Dee; rename Dee Eve;
        resetpassword Eve; host; season new | Spring; season; season 1; season 1 fnargh""",
    "study": """play blackjack private decks=2 surrender=late; bet 10; deal; count; surrender;
        history blackjack; replay; replay 1; replay next; replay back; replay all; replay end; share;
        share 1; analyse; analyze 1; stats blackjack; fairness; drill; drill strategy;
        drill count pace 0.5; drill mistakes blackjack; leave; play craps; bet place 6 12; press 6;
        working on; play spider; find 5; find QH""",
    "daily": """daily; daily list; daily board; daily board fnargh; daily month fnargh; daily hangman;
        resign; daily share; daily share hangman""",
    "tournaments": """tournament help; tournament create chess league clock=5+3; tournaments;
        tournament list; tournament join; tournament leave 1; Bob: tournament join 1; Cy: tournament join;
        tournament join 1; tournament 1; tournament begin 1; tournament standings; tournament standings 1;
        standings; standings 1; tournament extend 1 30m; tournament result 1 Bob Cy draw;
        tournament play 1 Bob; tournament remove 1 Cy; tournament cancel""",
    "nights": """night create fnargh hangman deadline=10m; night join CODE; Bob: night join 1;
        Cy: night join CODE; night remove 1 Cy; night begin CODE; night pause; night resume 1; night play;
        night skip 1; night standings; Bob: night leave; night cancel 1""",
    "chess": """chess challenge Bob clock=5+3; Bob: chess challenge accept; chess rank 2; chess file e;
        chess pieces knights; chess moves; chess threats""",
}


def company(hall):
    """Ann is an Immortal, and Dee is away."""
    players = {name: hall.player(name) for name in ("Ann", "Bob", "Cy", "Dee")}
    players.pop("Dee").drop()
    hall.change(lambda c: c.amend(players["Ann"].id, immortal=True))
    return players


def steps(hall, name):
    """Who speaks, the keywords and the free text."""
    if name == "study":
        hall.stack("10S 10D 6H 9C")
    for line in TOURS[name].split(";"):
        who, _colon, line = line.rpartition(": ")
        code = next((t.code for t in hall.memory.all(Tournament) if t.code), "")
        words, _bar, free = line.replace("CODE", code).partition("|")
        yield who.strip() or "Ann", words.split(), free.split()


def stop_asking(player):
    if player.updates[-1].question:
        player.send("stop" if "drill" in player.session.previous.lower() else "cancel")
