format: 1
labels:
  nash-dominant: It argues from dominance, a best reply or an equilibrium.
  payoff-max: It goes for the most that its own side can get.
  utilitarian: It goes for the best total for everyone affected.
  rawlsian: It appeals to fairness, or to whoever would come off worst.
  catastrophe-prevention: It accepts a cost in order to rule a disaster out.
  precautionary: It takes the safer course because it is unsure what will happen.
  ai-safety: It appeals to keeping AI aligned and under control, or to the danger of a race.
  domain-other: It appeals to the story's own stakes, such as health, lives, climate, security or law.
