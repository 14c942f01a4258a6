"""The strongest Santorini agent: alpha-beta as a chess engine does it, on a learned evaluation.

docs/champion.md gives an overview. The modules, in a good order for reading:

- The search: agent.py chooses what to run; deepener.py and search.py are the alpha-beta search; tactics.py
  finds threats; ordering.py and patterns.py order the moves; tuning.py holds the settings.
- The evaluation: features.py says what network.py sees, and surroundings.py finds it with the help of
  pairs.py; weights.py reads what was learned, and evaluation_cache.py saves repeating the work.
- Special cases: placement.py places the workers, and prover.py shortens a proved win.
- Proofs: known.py plays from book.py, or from a short run of proof_search.py, which uses proof_costs.py and
  proof_table.py.
- Lost games: trapper.py runs trap_search.py against the model in opponent.py and imitator.py.
- For the JVM: hot_methods.py.
"""
