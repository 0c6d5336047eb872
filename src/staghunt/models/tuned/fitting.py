"""Fine-tuning."""

import random
from collections.abc import Callable, Sequence
from math import ceil

import torch
import transformers

from staghunt.models.tuned.network import Network, Windows

_WINDOW = 256
_BATCH = 8
_ENCODER_RATE, _HEAD_RATE = 5e-5, 1e-3
_WARM_UP = 0.1
_MOST_WINDOWS = 8

OnStep = Callable[[int, int, float], None]
"""A callback that gets the steps done, the total number of steps, and the loss."""


def fine_tune(
    base: str, examples: Sequence[tuple[str, bool]], epochs: int, seed: int, on_step: OnStep
) -> Network:
    transformers.set_seed(seed)
    network = Network(base, _WINDOW)
    rng = random.Random(seed)
    data = [(network.windows(text), unsafe) for text, unsafe in examples]
    optimiser = torch.optim.AdamW(
        [
            {"params": network.encoder.parameters(), "lr": _ENCODER_RATE},
            {"params": network.head.parameters(), "lr": _HEAD_RATE},
        ]
    )
    steps = epochs * ceil(len(data) / _BATCH)
    done = 0
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, _WARM_UP * steps, steps)
    # Dropout stays off: on a CPU it is a large part of the time, and so few steps need none.
    for _ in range(epochs):
        rng.shuffle(data)
        for start in range(0, len(data), _BATCH):
            batch = data[start : start + _BATCH]
            total = 0.0
            for windows, unsafe in batch:
                logit = network.logit(_sample_windows(windows, rng))
                loss = torch.nn.functional.softplus(-logit if unsafe else logit) / len(batch)
                loss.backward()
                total += loss.item()
            torch.nn.utils.clip_grad_norm_(network.whole.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            done += 1
            on_step(done, steps, total)
    return network


def _sample_windows(windows: Windows, rng: random.Random) -> Windows:
    """A very long transcript keeps both its ends, and a fresh sample of its middle each time."""
    if len(windows) <= _MOST_WINDOWS:
        return windows
    return [*windows[:2], *rng.sample(windows[2:-2], _MOST_WINDOWS - 4), *windows[-2:]]
