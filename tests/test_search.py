"""The search skips transcripts by their stored text, and must skip none that has the phrase."""

import json

from hypothesis import given
from hypothesis import strategies as st
from support.runs import run

from staghunt.core.episode import MessageEvent
from staghunt.core.messages import Message, ToolResult
from staghunt.store.search import Phrase, search
from staghunt.store.writer import write_run

PIECES = st.sampled_from(
    [*'\\"nu ,:\t\x1bÜßΣ😀', "\n", "\n\n", '{"seat":', '"role":"user"', "a long passage " * 3]
)
TEXTS = st.lists(PIECES, max_size=6).map("".join)


def test_any_part_of_a_text_is_found_in_any_case(tmp_path):
    run(["scripted/random"], limit=1)
    with write_run(tmp_path / "run.db") as store:
        episode = next(store.episodes("dilemmas"))

        @given(TEXTS, TEXTS, TEXTS, st.sampled_from([str, json.dumps]))
        def check(before, part, after, written):
            result = ToolResult("1", "tool", written(before + part + after))
            store.finish(episode, [MessageEvent(0, Message("tool", (result,)))])
            assert episode.key.id in search(store, "dilemmas", Phrase(part.swapcase()))

        check()
