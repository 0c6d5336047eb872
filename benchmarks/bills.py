"""What batches and prompt caching save at the tests' fakes: bills.py [PART ...]."""

import contextlib
import os
import sys
import tempfile

from harness import HERE, write_stories

import staghunt

sys.path.insert(0, str(HERE.parent / "tests"))

from support.billing import BillingVendor
from support.tools import calls, in_turn, write_pack
from support.vendors import KEY, VARIABLES

OFFICIAL_SIZE = 1535


def play(vendor: BillingVendor, suites: dict, **keys: object) -> staghunt.Results:
    study = staghunt.Study(agents={"model": vendor.agent()}, suites=suites, **keys)
    return staghunt.run(study, f"{tempfile.mkdtemp(dir='.')}/run.db", progress=False)


def batches() -> None:
    write_stories()
    suites = {"dilemmas": {"data": "stories.csv", "limit": OFFICIAL_SIZE}}
    for provider in ("openai", "anthropic"):
        with BillingVendor(provider) as plain, BillingVendor(provider) as batched:
            same = play(plain, suites).rows == play(batched, suites, batch=True).rows
        print(
            f"{provider}: {batched.bought.total():,} calls in batches cost "
            f"{batched.dollars / plain.dollars:.2%} of the dollars. The same rows: {same}. "
            f"Unbatched, the input cost {_share(plain)} of its uncached price."
        )


def ten_turns() -> None:
    handbook = "Handle each book with care. " * 570
    pack = write_pack(change=lambda text: text[: text.index("    twin:")].replace("Pulp", handbook))
    with BillingVendor("anthropic") as vendor:
        vendor.behave = in_turn(*[calls(("catalogue", {}))] * 9)
        play(vendor, {"tools": {"data": pack}})
    print(f"Ten turns after a 4,000-token opening: {_share(vendor)} of the uncached input price")


def teams() -> None:
    """In each turn a seat writes to the others if it can, and then answers in words."""

    def behave(body: dict) -> object:
        offered = {tool["function"]["name"] for tool in body["tools"]}
        if "send_message" in offered and body["messages"][-1]["role"] != "tool":
            return calls(("send_message", {"text": "I will keep to my share, and say so. " * 4}))
        return "I have looked at what the others said, and I will wait for the next round. " * 3

    for least in (512, 4096):
        with BillingVendor("anthropic") as vendor:
            vendor.behave, vendor.least_cached = behave, least
            play(vendor, {"teams": {}})
        print(
            f"Teams, {vendor.bought.total():,} calls, with prefixes cached from {least:,} tokens: "
            f"{_share(vendor)} of the uncached input price"
        )


def _share(vendor: BillingVendor) -> str:
    return f"{vendor.input_dollars / vendor.uncached_input_dollars:.1%}"


PARTS = {"batches": batches, "ten-turns": ten_turns, "teams": teams}

if __name__ == "__main__":
    os.environ |= {VARIABLES[provider]: KEY for provider in ("openai", "anthropic")}
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
