"""A player's SSH public keys."""

from gamehall.hall.accounts import passwords
from gamehall.hall.state.change import Change
from gamehall.kit.commands import read_number, refuse_extra, split
from gamehall.kit.text import Messages, Refusal, Unreadable

_ = Messages(__package__)

MOST_KEYS = 10
_NO_KEYS = _('You have no keys; "sshkey add KEY" adds one.')


def sshkey(c: Change, rest: str) -> None:
    import asyncssh

    keys, (word, argument) = c.me.ssh_keys, split(rest)
    if c.me.guest:
        raise Refusal(_('A guest cannot log in by key; "register" first.'))
    if word not in ("add", "remove"):
        refuse_extra(argument if word == "list" else rest)
    elif word == "remove" and not keys:
        raise Refusal(_NO_KEYS)
    if word == "add":
        try:
            key = passwords.as_stored(asyncssh.import_public_key(argument))
        except ValueError:
            raise Unreadable(_('That is no public key; paste the one line of your ".pub" file.')) from None
        if len(keys) >= MOST_KEYS:
            raise Refusal(_("The limit is {n} keys.", n=MOST_KEYS))
        c.amend(c.actor, ssh_keys=tuple(dict.fromkeys((*keys, key))))
        c.reply(_("The key is added."))
    elif word == "remove":
        gone = keys[read_number(argument, 1, len(keys)) - 1]
        c.amend(c.actor, ssh_keys=tuple(key for key in keys if key != gone))
        c.reply(_("The key is removed."))
    elif keys:
        c.reply(*passwords.list_keys(keys))
    else:
        c.reply(_NO_KEYS)
