"""Converts a small Llama, SmolLM, Granite or Qwen checkpoint to GGUF. conda-forge's llama.cpp ships no converter."""

import json
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy to read bfloat16)
import numpy as np
from safetensors.numpy import load_file

# By the checkpoint's `model_type`: llama.cpp's architecture, and its name for the way text is split.
FAMILIES = {
    "granite": (gguf.MODEL_ARCH.GRANITE, "refact"),
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "qwen2": (gguf.MODEL_ARCH.QWEN2, "qwen2"),
    "qwen3": (gguf.MODEL_ARCH.QWEN3, "qwen2"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}

# These checkpoints rotate the two halves of a head, where llama.cpp rotates neighbouring rows.
HALF_ROTATED = {gguf.MODEL_ARCH.GRANITE, gguf.MODEL_ARCH.LLAMA, gguf.MODEL_ARCH.SMOLLM3}


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text("utf-8"))
    architecture, splitter = FAMILIES[config["model_type"]]
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])
    add_shape(writer, config)
    add_vocabulary(writer, source, config["vocab_size"], splitter)
    add_tensors(writer, source, config, architecture)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    head_size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def add_vocabulary(writer: gguf.GGUFWriter, source: Path, size: int, splitter: str) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_text("utf-8"))
    kinds = gguf.TokenType
    tokens = [(f"[PAD{index}]", kinds.UNUSED) for index in range(size)]
    for text, index in tokenizer["model"]["vocab"].items():
        tokens[index] = (text, kinds.NORMAL)
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = (added["content"], kinds.CONTROL if added["special"] else kinds.USER_DEFINED)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter)
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)


def add_tensors(writer: gguf.GGUFWriter, source: Path, config: dict, architecture: gguf.MODEL_ARCH) -> None:
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    shards = (load_file(shard) for shard in sorted(source.glob("*.safetensors")))
    for name, stored in (item for shard in shards for item in shard.items()):
        tensor = stored.astype(np.float32)
        if architecture in HALF_ROTATED and (heads := rotated.get(name.split(".")[-2])):
            tensor = tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = precision(name, tensor, config)
        target = names.get_name(name, try_suffixes=(".weight", ".bias"))
        writer.add_tensor(target, gguf.quantize(tensor, kind), raw_dtype=kind)


def precision(name: str, tensor: np.ndarray, config: dict) -> gguf.GGMLQuantizationType:
    """The smallest models need eight bits. Wider ones bear four, which a CPU runs faster."""
    if tensor.ndim == 1:
        return gguf.GGMLQuantizationType.F32
    is_wide = config["hidden_size"] >= 2048
    return gguf.GGMLQuantizationType.Q4_0 if is_wide and ".layers." in name else gguf.GGMLQuantizationType.Q8_0
