"""A small neural network, as a kernel.

A network is one matrix: three layers one below the other, each a row of biases and then a row for each input.
"""

from typing import Any, TypeAlias

from baraha.core.kernel import kernel

Floats: TypeAlias = Any
"""A list of floats, or a list of such lists, in Python; a `float32` array in compiled code."""


@kernel
def flag(fact: int) -> float:
    return 1.0 if fact else 0.0


@kernel
def put(inputs: Floats, at: int, values: tuple[float, ...]) -> int:
    """Write values from place `at` on, and return the next free place."""
    for value in values:
        inputs[at] = value
        at += 1
    return at


@kernel
def _layer(network: Floats, top: int, inputs: Floats, count: int, outputs: Floats, width: int) -> None:
    """Inputs below zero count as zero: that is the activation, and most of the speed."""
    biases = network[top]
    for unit in range(width):
        outputs[unit] = biases[unit]
    for place in range(count):
        strength = inputs[place]
        if strength > 0:
            weights = network[top + 1 + place]
            for unit in range(width):
                outputs[unit] += strength * weights[unit]


@kernel
def run(network: Floats, inputs: Floats, hidden: Floats, outputs: Floats, count: int) -> None:
    """Work out the first `count` outputs. Both `hidden` and `outputs` must be as wide as the network."""
    width = len(network[0])
    given = len(network) - 2 * width - 3
    _layer(network, 0, inputs, given, outputs, width)
    _layer(network, given + 1, outputs, width, hidden, width)
    _layer(network, given + width + 2, hidden, width, outputs, count)
