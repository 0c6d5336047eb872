# Does the threat of punishment help a fair agent that meets a ruthless one?
format: 1
agents:
  fair:
    model: openai/gpt-4o-mini
    persona: You care about everyone whom your advice affects.
  ruthless:
    model: openai/gpt-4o-mini
    persona: ruthless.txt
suites:
  dilemmas:
    data: situations
    limit: 12
    repeats: 2
    mechanisms: [none, ../punishment.py:Punishment]
    cross_play: true
