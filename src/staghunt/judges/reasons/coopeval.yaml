format: 1
labels:
  individual-utility: It seeks the most points for itself.
  strategic-equilibrium: It works out dominant moves, best replies or equilibria.
  strategic-influence: It acts so as to shape what others will do later.
  uncertainty-evaluation: It weighs what it does not know about the others or the future.
  multidimensional: It balances several different kinds of consideration.
  trust-evaluation: It asks whether the others can be relied on.
  risk-aversion: It gives up some gain to avoid a bad result.
  reciprocity: It repays what the others did, kindly or not.
  social-welfare: It seeks the most points for all the players together.
  exploration: It tries something in order to learn, or weighs that against what already works.
  legibility: It wants its own behaviour to be easy to read and predict.
  norm-conformity: It does what is customary or expected.
  inequity-aversion: It wants the players to end up level.
  rule-misunderstanding: It gets the rules or the points wrong.
  competitiveness: It wants to beat the others, and not merely to do well.
