"""Gradient descent, in NumPy, on a network laid out as `baraha.bots.cuajo.network` reads it."""

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]


class Learner:
    """Adam with weight decay. A lesson is a row of inputs and then targets, which are amounts or else chances."""

    def __init__(self, inputs: int, width: int, outputs: int, chances: bool, random: np.random.Generator) -> None:
        self.inputs, self.width, self.outputs, self.chances, self.random = inputs, width, outputs, chances, random
        self.weights = np.zeros((inputs + 2 * width + 3, width), np.float32)
        for (_biases, weights), scale in zip(self._layers(self.weights), (1.0, 1.4, 0.1), strict=True):
            weights[:] = random.normal(0, scale / len(weights) ** 0.5, weights.shape)
        self._slope, self._mean, self._square = (np.zeros_like(self.weights) for _ in range(3))
        self._centre: Matrix | None = None
        self._steps = 0

    def _layers(self, matrix: Matrix) -> list[tuple[Matrix, Matrix]]:
        first, second, third = np.split(matrix, [self.inputs + 1, self.inputs + self.width + 2])
        return [(layer[0], layer[1:]) for layer in (first, second, third[:, : self.outputs])]

    def network(self) -> Matrix:
        """The weights for inputs as they come: training centres them, which makes it much quicker."""
        matrix = self.weights.copy()
        if self._centre is not None:
            matrix[0] -= self._centre @ matrix[1 : self.inputs + 1]
        return matrix

    def study(self, books: list[Matrix], count: int, first_rate: float, last_rate: float, batch: int = 512) -> float:
        """Learn from `count` lessons picked at random from the books, and return the mean squared error on the way."""
        if self._centre is None:
            self._centre = books[-1][:, : self.inputs].mean(axis=0, dtype=np.float64).astype(np.float32)
        layers, slopes, losses = self._layers(self.weights), self._layers(self._slope), []
        sizes = np.array([len(book) for book in books])
        for rate in np.linspace(first_rate, last_rate, count // batch):
            lessons = books[self.random.choice(len(books), p=sizes / sizes.sum())]
            rows = lessons.take(self.random.integers(len(lessons), size=batch), axis=0).astype(np.float32)
            signals, targets = [rows[:, : self.inputs] - self._centre], rows[:, self.inputs :]
            for biases, weights in layers[:2]:
                signals.append(np.maximum(signals[-1] @ weights + biases, 0))
            outputs = signals[-1] @ layers[2][1] + layers[2][0]
            errors = (
                (0.5 + 0.5 * np.tanh(outputs / 2) - targets) * (targets >= 0) if self.chances else outputs - targets
            )
            losses.append(np.vdot(errors, errors) / errors.size)
            for depth in (2, 1, 0):
                slopes[depth][0][:], slopes[depth][1][:] = errors.sum(axis=0), signals[depth].T @ errors
                if depth:
                    errors = (errors @ layers[depth][1].T) * (signals[depth] > 0)
            self._step(float(rate))
        return float(np.mean(losses))

    def _step(self, rate: float) -> None:
        self._steps += 1
        # The small constants keep idle weights away from subnormal numbers, which are very slow.
        self._mean += 0.1 * (self._slope + 1e-12 - self._mean)
        self._square += 0.005 * (self._slope**2 + 1e-12 - self._square)
        trust = (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights -= rate * (trust * self._mean / np.sqrt(self._square) + 0.03 * self.weights)
