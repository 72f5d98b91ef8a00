"""Saves the first model that Hugging Face serves as a GGUF file. Usage: fetch_model.py FOLDER [NAME...]"""

import json
import shutil
import sys
from pathlib import Path

from convert import convert
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError

# In order of preference, each with its file in the publisher's own GGUF repository, if there is one.
MODELS = {
    "Qwen/Qwen3-0.6B": "Qwen3-0.6B-Q8_0.gguf",
    "Qwen/Qwen2.5-0.5B-Instruct": "qwen2.5-0.5b-instruct-q8_0.gguf",
    "HuggingFaceTB/SmolLM2-135M-Instruct": None,
}
CONFIGURATION = ["config.json", "tokenizer.json", "tokenizer_config.json"]
TEMPLATE = "chat_template.jinja"
SHARD_INDEX = "model.safetensors.index.json"


def download(repository: str, files: list[str]) -> Path | None:
    """The folder that holds the files, or None if they are not served."""
    try:
        return [Path(hf_hub_download(repository, file)) for file in files][0].parent
    except (HfHubHTTPError, EntryNotFoundError) as error:
        reason = str(error.__cause__ or error).strip().splitlines()[0]
        print(f"Not served by {repository}: {', '.join(files)}. {reason}", file=sys.stderr)
        return None


def download_checkpoint(repository: str) -> Path | None:
    """As `download`, for all that the converter reads."""
    if not download(repository, CONFIGURATION):
        return None
    # A checkpoint has a template and an index only if it needs them.
    download(repository, [TEMPLATE])
    if not (folder := download(repository, [SHARD_INDEX])):
        return download(repository, ["model.safetensors"])
    shards = json.loads((folder / SHARD_INDEX).read_text("utf-8"))["weight_map"].values()
    return download(repository, sorted(set(shards)))


def fetch(folder: Path, names: list[str]) -> None:
    partial = folder / "model.partial"
    for name in names:
        file = MODELS.get(name)
        if file and (source := download(f"{name}-GGUF", [file])):
            shutil.copyfile(source / file, partial)
        elif source := download_checkpoint(name):
            convert(source, partial)
            if (source / TEMPLATE).exists():
                shutil.copyfile(source / TEMPLATE, folder / TEMPLATE)
        else:
            continue
        partial.replace(folder / f"{name.split('/')[1]}.gguf")
        return
    sys.exit("None of the models is served. Set KEELSON_LIVE_URL to test against a server of your own.")


if __name__ == "__main__":
    fetch(Path(sys.argv[1]), sys.argv[2:] or list(MODELS))
