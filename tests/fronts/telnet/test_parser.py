import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamehall.fronts.telnet.options import Options
from gamehall.fronts.telnet.parser import DO, Negotiation, Parser, Subnegotiation, Typed, escape


def read(*packets):
    parser = Parser(32, 32)
    return [token for packet in packets for token in parser.feed(packet)]


def lines(tokens):
    return [token.line for token in tokens if isinstance(token, Typed)]


@pytest.mark.parametrize(
    "packets",
    [
        [b"look\n"],
        [b"look\r\n"],
        [b"look\r", b"\0"],
        [b"look\r", b"\n"],
        [b"lox\x08ok\r"],
        [b"look\n", b"\r"],
        [b"quit\x15look\n"],
    ],
)
def test_every_line_ending_makes_one_command(packets):
    assert read(*packets) == [Typed(b"look")]


def test_negotiation_may_share_a_packet_with_a_command_or_stand_inside_it():
    assert read(b"\xff\xfd\xc9lo\xff\xfa\x1f\x00\xff\xff\x00\x50\xff\xf0ok\r\n") == [
        Negotiation(DO, 201),
        Subnegotiation(31, b"\x00\xff\x00\x50"),
        Typed(b"look"),
    ]


def test_two_line_endings_are_two_lines():
    for ending in (b"\n", b"\r", b"\r\n", b"\n\r", b"\r\0"):
        assert read(b"a" + ending * 2) == [Typed(b"a"), Typed(b"")]


@pytest.mark.parametrize("doubled", [True, False])
@pytest.mark.parametrize(
    "size", ["0050 00ff", "00ff 0032", "00ff 00ff", "00ff 00f0", "000a 000d", "ff00 0032"]
)
def test_a_window_size_of_255_is_read_whether_or_not_the_byte_is_doubled(size, doubled):
    size = bytes.fromhex(size)
    sent = b"\xff\xfa\x1f" + (escape(size) if doubled else size) + b"\xff\xf0"
    assert read(b"lo" + sent + b"ok\r\n") == [Subnegotiation(31, size), Typed(b"look")]


@pytest.mark.parametrize(
    "malformed",
    [
        "fffa1f 0050 0018",
        "fffa1f 0050 0018 ff",
        "fffa1f 0050 0018 f0",
        "fffa1f 0050 0018 4141 fff0",
        "fffa1f 0050 fff0",
        "fffa1f ffff ffff fff0",
        "fffa18 00 41 ff 41 fff0",
        "fffa18 00 41 ff",
        "fffa fff0",
        "fffd fffb1f",
        "fff0",
        "ff",
    ],
)
def test_a_malformed_negotiation_spares_a_line_in_the_same_packet(malformed):
    assert lines(read(bytes.fromhex(malformed) + b"look\r\n")) == [b"look"]


NEGOTIATIONS = (
    b"\xff\xfd\xc9\xff\xfa\x1f\0\xff\xff\0P\xff\xf0\xff\xfa\x18\0XTERM\xff\xf0\xff\xfa\xc9A.B {}\xff\xf0"
)


@pytest.mark.parametrize("length", range(1, len(NEGOTIATIONS)))
def test_a_negotiation_that_breaks_off_anywhere_spares_what_is_typed_next(length):
    for rest in (b"", NEGOTIATIONS[length:]):
        parser, packets = Parser(32, 32), (NEGOTIATIONS[:length], rest + b"look\r\n")
        assert lines(token for packet in packets for token in parser.receive(packet)) == [b"look"]


def test_a_long_subnegotiation_is_never_taken_for_typing_but_spares_it_if_it_never_ends():
    parser, packets = Parser(32, 32), (b"\xff\xfa\xc9", b"quit\n" * 800, b"look\r\n")
    assert lines(token for packet in packets for token in parser.receive(packet)) == [b"look"]


def test_too_much_is_discarded_and_what_follows_is_read():
    assert read(b"x" * 32 + b"\n", b"x" * 33 + b"\nok\n") == [Typed(b"x" * 32), Typed(None), Typed(b"ok")]
    assert read(b"\xff\xfa\xc9" + b"x" * 10**6 + b"\xff\xf0ok\n") == [Subnegotiation(201, None), Typed(b"ok")]


PIECES = st.sampled_from(
    [
        *(
            bytes([byte])
            for byte in (
                255,
                255,
                255,
                254,
                253,
                252,
                251,
                250,
                248,
                247,
                240,
                0,
                1,
                2,
                8,
                10,
                13,
                24,
                31,
                42,
                70,
                86,
                201,
            )
        ),
        b"MTTS 7",
        b"UTF-8",
        b"\xc3\xa9",
    ]
)
NOISE = st.lists(PIECES | st.binary(max_size=40), max_size=60).map(b"".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(NOISE)
def test_any_bytes_read_the_same_whole_or_one_at_a_time_and_negotiate_without_fault(data):
    tokens = read(data)
    assert read(*(data[at : at + 1] for at in range(len(data)))) == tokens
    options = Options(lambda: {"NAME": "hall"})
    for token in tokens:
        if isinstance(token, Negotiation):
            options.negotiate(*token)
        elif isinstance(token, Subnegotiation):
            options.subnegotiate(token.option, token.data or b"")
        else:
            assert len(options.decode(token.line or b"")) <= 32


def test_a_repeated_request_is_not_answered_so_no_two_ends_can_loop():
    options = Options(dict)
    options.take()
    for verb, answer in [(253, b""), (253, b""), (254, b"\xff\xfc\xc9"), (254, b""), (253, b"\xff\xfb\xc9")]:
        options.negotiate(verb, 201)
        assert options.take() == answer
