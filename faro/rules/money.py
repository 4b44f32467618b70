"""Money, which is whole cents everywhere, and the way that it is written for people."""

Cents = int
DOLLAR: Cents = 100


def dollars(amount: Cents) -> str:
    """`$1,000`, `$2.50` or `-$5`: cents appear only when there are some."""
    whole, cents = divmod(abs(amount), DOLLAR)
    return f"{'-' if amount < 0 else ''}${whole:,}" + (f".{cents:02}" if cents else "")


def signed_dollars(amount: Cents) -> str:
    """A gain or a loss: `+$5`, `−$5` or `$0`."""
    return ("+" if amount > 0 else "−" if amount else "") + dollars(abs(amount))
