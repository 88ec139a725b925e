"""Repeatable chance for kernels. It is hashed from its inputs, so nothing has to carry a generator's state."""

from baraha.core.kernel import Ints, kernel, lowest, popcount

_WORD = 0xFFFFFFFF


@kernel
def mix(noise: int, value: int) -> int:
    """Thirty-two random bits from thirty-two others and any non-negative integer."""
    noise = ((noise + 0x9E3779B9 ^ value) & _WORD) * 0x2C1B3C6D + (value >> 32) & _WORD
    noise = (noise ^ noise >> 15) * 0x297A2D39 & _WORD
    noise = (noise ^ noise >> 14) * 0x45D9F3B & _WORD
    return noise ^ noise >> 16


@kernel
def below(noise: int, bound: int) -> int:
    return noise * bound >> 32


@kernel
def pick(noise: int, mask: int) -> int:
    """The number of one of a mask's bits, each as likely as another."""
    for _ in range(below(noise, popcount(mask))):
        mask &= mask - 1
    return lowest(mask)


@kernel
def shuffle_pack(order: Ints, copies: int, key: int, deal: int) -> None:
    """Fill `order` with a whole pack, shuffled for one numbered deal. For self-play, never for a table."""
    noise = mix(key, deal)
    card = left = 0
    for place in range(len(order)):
        other = below(mix(noise, deal << 8 | place), place + 1)
        order[place] = order[other]
        order[other] = card
        left += 1
        if left == copies:
            card, left = card + 1, 0
