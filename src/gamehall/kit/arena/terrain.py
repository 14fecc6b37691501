"""The kinds of room that arenas are built from: what each does, and how it reads."""

from typing import Literal

from msgspec import Struct

from gamehall.kit.text import Messages, Text

_ = Messages(__package__)

Peril = Literal["pit", "darkness", "vent", "door", "teleporter", "flood"]
Ware = Literal["reagent", "mount"]


class Terrain(Struct, frozen=True):
    title: Text
    description: Text
    glyph: str = "."
    """Its mark on a map in text."""
    outdoors: bool = False
    water: bool = False
    safe: bool = False
    sells: Ware | None = None
    peril: Peril | None = None
    floods_at: int = 0
    """The height of the tide that covers it."""


TERRAIN = {
    # Keeps and the country between them.
    "chamber": Terrain(_("Flag Chamber"), _("An iron socket stands on a dais under a high window."), "F"),
    "gatehouse": Terrain(_("Gatehouse"), _("The portcullis has rusted open."), "o"),
    "hall": Terrain(_("Great hall"), _("Long tables have been shoved against the walls."), "o"),
    "gallery": Terrain(_("Gallery"), _("Arrow slits throw bars of light across the boards."), "o"),
    "postern": Terrain(_("Postern"), _("A narrow side door hangs on one hinge."), "o"),
    "watergate": Terrain(_("Water gate"), _("Slimy steps run down through a broken grating."), "o"),
    "balcony": Terrain(_("Balcony"), _("A gargoyle leans over the rail and never blinks."), "G"),
    "bridge": Terrain(_("Bridge"), _("Planks boom underfoot above the moat."), "=", outdoors=True),
    "moat": Terrain(_("Moat"), _("Cold green water, too deep to wade."), "~", outdoors=True, water=True),
    "wall": Terrain(
        _("Foot of the wall"), _("Ivy climbs from the moat to a balcony."), "~", outdoors=True, water=True
    ),
    "path": Terrain(_("Winding path"), _("The track bends between tall hedges."), outdoors=True),
    "meadow": Terrain(_("Meadow"), _("The grass is trampled in every direction."), outdoors=True),
    "wood": Terrain(_("Thicket"), _("Hazel and bramble crowd the way."), "t", outdoors=True),
    "portal": Terrain(
        _("Portal ring"), _("The air shivers between two standing stones."), "O", outdoors=True
    ),
    "stable": Terrain(
        _("Safe room"),
        _("Nobody can fight here. A groom has mounts for sale."),
        "+",
        safe=True,
        sells="mount",
    ),
    "shop": Terrain(_("Reagent shop"), _("Jars of root and ash line a counter."), "$", sells="reagent"),
    # The grounds of a hunt.
    "entrance": Terrain(_("Entrance"), _("Nobody can fight here, just inside the gate."), "+", safe=True),
    "cave": Terrain(_("Cave"), _("Water drips from a roof of stone teeth.")),
    "tunnel": Terrain(_("Tunnel"), _("Old props groan under the rock.")),
    "pit": Terrain(_("Pit"), _("A ledge skirts a shaft that swallows the unwary."), "v", peril="pit"),
    "vault": Terrain(_("Vault"), _("A single candle burns between squat pillars.")),
    "ossuary": Terrain(_("Ossuary"), _("Skulls are stacked to the ceiling, sorted by size.")),
    "tomb": Terrain(_("Lightless tomb"), _("You cannot see your own hand."), "%", peril="darkness"),
    "smithy": Terrain(_("Smithy"), _("Cold anvils stand in rows.")),
    "slag": Terrain(_("Slag heap"), _("Black glass crunches at every step.")),
    "vent": Terrain(_("Fire vent"), _("A scorched grate hisses before it spits flame."), "^", peril="vent"),
    "corridor": Terrain(_("Corridor"), _("It looks exactly like the last one.")),
    "court": Terrain(_("Courtyard"), _("Blank walls frame a square of sky."), outdoors=True),
    "library": Terrain(_("Library"), _("The books turn their own pages.")),
    "cloister": Terrain(_("Cloister"), _("Your footsteps arrive a moment before you do.")),
    "circle": Terrain(_("Teleporter"), _("Runes flare under whoever steps in."), "O", peril="teleporter"),
    "ledge": Terrain(_("Dry ledge"), _("The tide mark stops just short of your boots.")),
    "stairs": Terrain(
        _("Wet stairs"), _("Only the highest water comes here."), ",", peril="flood", floods_at=2
    ),
    "channel": Terrain(_("Channel"), _("The flood comes here first."), "~", peril="flood", floods_at=1),
    "terrace": Terrain(_("Terrace"), _("Half-cut blocks lie where they were dropped."), outdoors=True),
    "rubble": Terrain(_("Rubble"), _("Nettles grow through a fallen arch."), outdoors=True),
}
