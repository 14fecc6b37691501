import pytest

from gamehall.hall.settings import load_settings


@pytest.mark.parametrize(
    "typed",
    [
        '["127.0.0.1", "::1"]',
        "['127.0.0.1','::1']",
        "[127.0.0.1, ::1]",
        "127.0.0.1,::1",
        '["127.0.0.1","::1",]',
    ],
)
def test_a_list_is_set_as_in_the_settings_file_or_with_commas_alone(typed):
    assert load_settings(None, {"network.proxies": typed}).network.proxies == ("127.0.0.1", "::1")


def test_a_list_may_be_empty_and_an_item_may_hold_a_comma():
    assert load_settings(None, {"barred_words": "[]"}).barred_words == ()
    assert load_settings(None, {"barred_words": '["oh, no", "drat"]'}).barred_words == ("oh, no", "drat")
