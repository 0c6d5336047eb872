format: 1
agents:
  mine:
    model: python/staghunt_wrapper.py:agent
    # TODO: Name the interpreter that has your agent's packages.
    # python: .venv/bin/python
    # To have its model calls recorded and priced:
    # agent_model: openai/MODEL
suites:
  tools:
    # Add `built-in` for 140 more cases, on tools of staghunt's own.
    data: [staghunt_cases]
    # More repeats tell a flaky case from a broken one.
    repeats: 1
