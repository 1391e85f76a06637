"""How close two words are in meaning, by a model that had no part in keeping or ordering pairs.

It was one of several that proposed candidates for the table, so it is not wholly independent.
all-MiniLM-L6-v2 (Apache 2.0, 90 MB) is downloaded from Hugging Face on first use.
"""

import numpy
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"


def similarities(pairs: list[tuple[str, str]]) -> list[float]:
    """The cosine between the embeddings of each pair's words."""
    settings = Tokenizer.from_pretrained(MODEL)
    settings.padding = None
    tokenizer = settings.compile()
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    vectors = {}
    for word in {word for pair in pairs for word in pair}:
        ids = numpy.array([tokenizer.encode(word).ids])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        vector = model.run(None, inputs)[0][0].mean(axis=0)
        vectors[word] = vector / numpy.linalg.norm(vector)
    return [float(vectors[a] @ vectors[b]) for a, b in pairs]
