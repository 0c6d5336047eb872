"""What real servers have been seen to require of a format, kept as quick tests."""

from support.runs import run
from support.vendors import on


@on("openai")
def test_a_past_reply_names_its_type_in_the_responses_format(vendor):
    vendor.behave = lambda body: "Hmm."
    run({"m": vendor.agent()}, limit=1)
    past = [item for body in vendor.sent for item in body["input"] if item["role"] == "assistant"]
    assert {item.get("type") for item in past} == {"message"}
