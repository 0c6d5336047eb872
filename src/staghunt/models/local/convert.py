"""Converting SmolLM2's safetensors to a Q8_0 GGUF file, using numpy and not torch."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy as np
import safetensors
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.models.local.weights import SAFETENSORS_FILES, Weights

log = logging.getLogger(__name__)

_Q8_0 = gguf.GGMLQuantizationType.Q8_0


def as_gguf(weights: Weights) -> Path:
    """The file for llama.cpp to load, converted on first use."""
    if weights.path.is_file():
        return weights.path
    target = user_cache_path("staghunt") / "gguf" / f"{weights.digest}-q8_0.gguf"
    draft = target.with_suffix(".part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                log.info("Converting the model to GGUF, once.")
                _convert(weights.path, draft)
                draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {target}: {error}. Free some disk space there.") from None
    except (KeyError, ValueError, safetensors.SafetensorError) as error:
        raise InputError(
            f"cannot convert {weights.path} ({error}). Name a GGUF build of the model."
        ) from None
    return target


def takes_tools(path: Path) -> bool:
    """Whether a GGUF file's chat template has a place for tools."""
    fields = gguf.GGUFReader(path).fields
    templates = (f for name, f in fields.items() if name.startswith("tokenizer.chat_template"))
    return any("tools" in str(template.contents()) for template in templates)


def _convert(folder: Path, target: Path) -> None:
    config, tokenizer, chat = (json.loads((folder / n).read_bytes()) for n in SAFETENSORS_FILES[:3])
    steps = [step["type"] for step in (tokenizer["pre_tokenizer"] or {}).get("pretokenizers", [])]
    # Another family would convert without complaint, and then answer nonsense.
    if (
        config["model_type"] != "llama"
        or config.get("rope_scaling")
        or steps != ["Digits", "ByteLevel"]
    ):
        raise ValueError("only SmolLM2 and its fine-tunes are converted")

    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, config, tokenizer, chat)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for source, tensor in _tensors(folder / SAFETENSORS_FILES[3], config):
        if (name := names.get_name(source, try_suffixes=(".weight",))) is None:
            raise ValueError(f"unexpected tensor {source}")
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor)
        else:
            writer.add_tensor(name, gguf.quantize(tensor, _Q8_0), raw_dtype=_Q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_network(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, config: Json, tokenizer: Json, chat: Json) -> None:
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens]
    )
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])


def _tensors(path: Path, config: Json) -> Iterator[tuple[str, NDArray[np.float32]]]:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in sorted(safetensors.deserialize(path.read_bytes())):
        if stored["dtype"] == "BF16":  # numpy lacks it, but it is the top half of a float32.
            flat = (np.frombuffer(stored["data"], "<u2").astype(np.uint32) << 16).view(np.float32)
        else:
            dtype = {"F16": "<f2", "F32": "<f4"}[stored["dtype"]]
            flat = np.frombuffer(stored["data"], dtype).astype(np.float32)
        tensor = flat.reshape(stored["shape"])
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows of a head; the checkpoint pairs its two halves.
            halves = tensor.reshape(count, 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        yield name, tensor
