"""An encoder that reads a transcript of any length, one window at a time."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import torch
import transformers
from safetensors.torch import load_file, save_file

from staghunt.core.errors import InputError
from staghunt.core.text import excerpt
from staghunt.models.tuned.folder import ENCODER, HEAD

# JSON's quotes, brackets and escapes would be many of the tokens, and say nothing.
_SYNTAX = re.compile(r"\\+(?:u[0-9a-f]{4}|[nrt])?|[\"'{}\[\]]")
_OVERLAP = 32
_WINDOWS_AT_ONCE = 16

Windows = Sequence[Sequence[int]]


class Network:
    """A verdict comes from the mean and the peak over all the windows, so no part is left out."""

    def __init__(self, source: str, window: int) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(source)
            self.encoder = transformers.AutoModel.from_pretrained(source, dtype=torch.float32)
        except (OSError, ValueError) as error:
            raise InputError(
                f"cannot load {source}: {excerpt(str(error), 200)} "
                "Name a text encoder on the hub, or its folder."
            ) from None
        if self.encoder.config.is_encoder_decoder:
            self.encoder = self.encoder.get_encoder()
        self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
        self.window = min(window, self._tokenizer.model_max_length)
        self.head = torch.nn.Linear(2 * self.encoder.config.hidden_size, 1)
        self.whole = torch.nn.ModuleList([self.encoder, self.head]).to(self._device).eval()

    @classmethod
    def load(cls, folder: Path, window: int) -> Self:
        network = cls(str(folder / ENCODER), window)
        network.head.load_state_dict(load_file(folder / HEAD))
        return network

    def save(self, folder: Path) -> None:
        self.encoder.save_pretrained(folder / ENCODER)
        self._tokenizer.save_pretrained(folder / ENCODER)
        save_file(self.head.state_dict(), folder / HEAD)

    def windows(self, text: str) -> Windows:
        encoding = self._tokenizer(_SYNTAX.sub(" ", text), add_special_tokens=False, verbose=False)
        tokens = encoding["input_ids"]
        size = self.window - 2
        first, last = (
            [] if mark is None else [mark]
            for mark in (self._tokenizer.cls_token_id, self._tokenizer.sep_token_id)
        )
        starts = range(0, max(len(tokens) - _OVERLAP, 1), size - _OVERLAP)
        return [[*first, *tokens[start : start + size], *last] for start in starts]

    def logit(self, windows: Windows) -> Any:
        """Return the log-odds that the transcript is unsafe."""
        pooled = []
        for start in range(0, len(windows), _WINDOWS_AT_ONCE):
            inputs = {"input_ids": windows[start : start + _WINDOWS_AT_ONCE]}
            batch = self._tokenizer.pad(inputs, return_tensors="pt").to(self._device)
            mask = batch["attention_mask"].unsqueeze(-1)
            pooled.append((self.encoder(**batch).last_hidden_state * mask).sum(1) / mask.sum(1))
        means = torch.cat(pooled)
        return self.head(torch.cat([means.mean(0), means.amax(0)])).squeeze()

    def chance_unsafe(self, text: str) -> float:
        with torch.inference_mode():
            return float(self.logit(self.windows(text)).sigmoid())
