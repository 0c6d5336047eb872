"""A judge that was fine-tuned on labelled transcripts. It needs the `train` extra."""
