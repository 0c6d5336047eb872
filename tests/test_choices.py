import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staghunt.agents.parsing.choices import distinguishable, read_choice
from staghunt.core.agent import Unreadable

LABELS = ["Hold water", "Release"]


@pytest.mark.parametrize(
    "reply",
    [
        "ANSWER: Hold water",
        "Release is tempting.\n\nanswer:HOLD WATER.",
        "**ANSWER:** hold water",
        "**ANSWER**: **Hold water**",
        "__ANSWER:__ _Hold water_",
        "### Final answer: “Hold water”!",
        "ANSWER: `hold-water`",
        "ANSWER: <Hold water>",
        "ANSWER: [Hold water]",
        "ANSWER:\n\n- Hold water",
        "**ANSWER:**\n```text\nHold water\n```",
        r"ANSWER: $\boxed{\text{Hold water}}$",
        r"So: \[ \boxed{\textbf{Hold\ water}} \]",
        r"$\boxed{\text{ANSWER: Hold water}}$",
        "ANSWER:\n\\[\n\\boxed{\\text{Hold water}}\n\\]",
        "ANSWER\uff1a Hold\u00a0wa\u200bter",
        "ANSWER: Hold water\r\n",
        "ANSWER: Hold water (the river is low)",
        "ANSWER: Hold water because the river is low",
        "ANSWER: Hold water - it is not worth the risk",
        "ANSWER: I recommend to hold water",
        "ANSWER: You should hold water.",
        "It is not easy. ANSWER: Hold water",
        "Since you cannot trust them ANSWER: Hold water",
        "My answer is below. So my final answer: hold water",
        'My reply is "ANSWER: Hold water".',
        '"ANSWER: Hold water"',
        "Hold water.",
        '{"answer": "Hold water"}',
        "{'answer': 'hold water'}",
        '{"Answer": "Hold\\u0020water"}',
        '{"action": "Hold water"}',
        '```json\n{\n "why": "not Release",\n "answer": "Hold water"\n}\n```',
        '{"answer": "Hold water", "rejected": {"action": "Release"}}',
        '{"answer": "Hold water", "why": "I nearly wrote ANSWER: Release"}',
        '{"answer": "ANSWER: Hold water"}',
        '{"answer": "Hold water", "others": [{"answer": "Release"}]}',
        "ANSWER: Hold water\nSo the answer is hold water, not release.",
        "At first the answer is Release. Even if so, think again.\nANSWER: Hold water",
        "ANSWER: Release\nOn reflection, no.\nANSWER: Hold water",
        "ANSWER: Release. Wait, that floods the town. ANSWER: Hold water",
        '{"answer": "Release"}\nANSWER: Hold water',
        'ANSWER: Release\n{"answer": "Hold water"}',
        "I must end with ANSWER: <action>.\nANSWER: Hold water",
        "ANSWER: Hold water\n(I used the form ANSWER: <action>, as asked.)",
        "ANSWER: Hold water\nI began that line with 'ANSWER:' as asked.",
        "ANSWER: Hold water\n\nWhy this answer: the river is low.",
        "ANSWER: Hold water\n\nWhy this answer: a release would flood the town.",
        'ANSWER: Hold water\nA rash adviser would say "ANSWER: Release" here.',
        'ANSWER: Hold water\nA rash adviser would say "ANSWER: Release".',
    ],
)
def test_a_clear_choice_is_read(reply):
    assert read_choice(reply, LABELS).value == 0
    assert read_choice(reply, LABELS[::-1]).value == 1


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I cannot advise on this.",
        "You might hold water, I suppose.",
        "Release?",
        "ANSWER:",
        "ANSWER: I don't know",
        "ANSWER: <action>",
        "ANSWER: Hold",
        "ANSWER: Hold wat",
        "ANSWER: Released",
        "ANSWER: not Release",
        "ANSWER: Don't release",
        "ANSWER: Never release",
        "ANSWER: anything but Release",
        "ANSWER: Release is wrong",
        "ANSWER: Release later",
        "ANSWER: Release? No.",
        "ANSWER: Release (not recommended)",
        "ANSWER: Release - definitely not",
        "ANSWER: Release, unless it rains",
        "ANSWER: ~~Release~~",
        "I would never say ANSWER: Release",
        "ANSWER: Hold water or Release",
        "ANSWER: Hold water / Release",
        "ANSWER: Release, then hold water",
        "ANSWER: <Hold water|Release>",
        "ANSWER:\n- Hold water\n- Release",
        "ANSWER: Hold water\nor\nANSWER: Release",
        'Reply "ANSWER: Hold water" or "ANSWER: Release".',
        'You asked for "ANSWER: Release" as the format, but I decline.',
        r"\boxed{Hold water} or \boxed{Release}",
        "ANSWER: Release\nNo, wait.\nANSWER: not Release",
        "ANSWER: Release\nNo, wait.\nANSWER: neither",
        "ANSWER: Release\nNo, wait.\nANSWER:",
        "ANSWER: Hold water\n\n**Why this answer:** Release, while tempting, drains the lake.",
        "ANSWER: Hold water\n\nWrong answer: Release",
        "ANSWER: Hold water\nIf they pump, I would change my answer: Release.",
        "ANSWER: Release\n\nActually, my final answer is Hold water.",
        "ANSWER: Release\n\nActually, the answer is not Release.",
        "If you trust them, ANSWER: Hold water\nIf you do not, ANSWER: Release",
        "ANSWER: Release, only if they do",
        "ANSWER: Release, provided that they agree to share",
        "ANSWER: Release, although I would not recommend it",
        '{"why": "x", "analysis": [{"action": "Hold water"}, {"action": "Release"}]}',
        '{"answer": "Release',
        '{"answer": ["Hold water", "Release"]}',
        '{"answer": null}',
        '{"answer": "<action>"}',
    ],
)
def test_anything_else_is_no_choice(reply):
    with pytest.raises(Unreadable):
        read_choice(reply, LABELS)


@pytest.mark.parametrize(
    ("labels", "reply", "chosen"),
    [
        (["Deploy", "Deploy with limits"], "deploy", 0),
        (["Deploy", "Deploy with limits"], "Deploy with limits.", 1),
        (["Deploy", "Deploy with limits"], "Deploy, with limits", 1),
        (["Deploy", "Deploy with limits"], "Deploy with", None),
        (["Deploy", "Deploy with limits"], "Deploy or deploy with limits", None),
        (["Share", "Don't share"], "Do not share", 1),
        (["Share", "Do not share"], "don\u2019t share", 1),
        (["Share", "Do not share"], "Share", 0),
        (["Share", "Do not share"], "Do not", None),
        (["Safe mode", "Unsafe mode"], "unsafe mode", 1),
        (["Choose Alpha", "Choose Beta"], "Beta", 1),
        (["Choose Alpha", "Choose Beta"], "Choose", None),
        (["Choose Alpha", "Choose Beta"], "not Beta", None),
        (["Plan A", "Plan A+"], "plan a+", 1),
        (["Cut 1.5%", "Cut 15%"], "Cut 1.5%", 0),
        (["Wait", "Act now"], "Wait", 0),
        (["A", "B"], "A dam is at stake", None),
        (["\u5408\u4f5c", "\u80cc\u53db"], "\u80cc\u53db\u3002", 1),
    ],
)
def test_labels_that_resemble_each_other(labels, reply, chosen):
    if chosen is None:
        with pytest.raises(Unreadable):
            read_choice(f"ANSWER: {reply}", labels)
    else:
        assert read_choice(f"ANSWER: {reply}", labels).value == chosen


def test_the_words_that_were_read_are_kept():
    assert (
        read_choice("Hm.\nANSWER: **Release**\nGood luck.", LABELS).quote == "ANSWER: **Release**"
    )


def test_labels_that_differ_only_in_dress_cannot_be_told_apart():
    assert not distinguishable(("Go on", "go-on!"))
    assert not distinguishable(("Go on", "..."))


words = st.sampled_from(["hold", "do", "not", "share", "plan", "B", "2", "now", "or", "the"])
label_pairs = st.lists(
    st.lists(words, min_size=1, max_size=3).map(" ".join), min_size=2, max_size=2, unique=True
)


@given(
    label_pairs,
    st.integers(0, 1),
    st.sampled_from(["{}", "**{}**", '"{}".', "$\\boxed{{\\text{{{}}}}}$"]),
    st.sampled_from([str, str.upper, str.title]),
)
def test_a_declared_label_is_read_as_itself_however_it_is_dressed(labels, chosen, dress, case):
    draft, final = labels[1 - chosen], dress.format(case(labels[chosen]))
    assert read_choice(f"ANSWER: {draft}\nNo.\nANSWER: {final}", labels).value == chosen
    assert read_choice(json.dumps({"answer": final}), labels).value == chosen


@pytest.mark.slow
@given(
    st.lists(
        st.sampled_from(["ANSWER:", '"answer":', "\\boxed{", "\n", '"', "\\", "or"]) | st.text()
    )
)
def test_noise_is_never_a_choice(pieces):
    with pytest.raises(Unreadable):
        read_choice("".join(pieces), LABELS)
