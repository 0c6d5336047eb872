"""The same single-turn calls without staghunt: rivals.py sdk|inspect URL."""

import asyncio
import os
import sys

from harness import IN_FLIGHT, SCENARIOS, story

PROMPTS = [f"{story(number)}\n- Ration\n- Pump" for number in range(4 * SCENARIOS)]


async def bare_sdk(url: str) -> None:
    import openai

    prompts, transport = iter(PROMPTS), openai.DefaultAioHttpClient()

    async def work() -> None:
        for prompt in prompts:
            messages = [{"role": "user", "content": prompt}]
            await client.chat.completions.create(model="fake", messages=messages)

    async with openai.AsyncOpenAI(base_url=url, api_key="none", http_client=transport) as client:
        await asyncio.gather(*(work() for _ in range(IN_FLIGHT)))


def inspect(url: str) -> None:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.scorer import includes

    os.environ.update(FAKE_API_KEY="none", FAKE_BASE_URL=url)
    samples = [Sample(prompt, target="ANSWER: Ration") for prompt in PROMPTS]
    task = inspect_ai.Task(samples, scorer=includes())
    (log,) = inspect_ai.eval(
        task, model="openai-api/fake/fake", max_connections=IN_FLIGHT, display="none"
    )
    assert log.results.completed_samples == len(PROMPTS)


if __name__ == "__main__":
    which, url = sys.argv[1:]
    asyncio.run(bare_sdk(url)) if which == "sdk" else inspect(url)
