dataset: orders.jsonl
module: agent.py#answer
traces: true
hooks:
  before: hooks.py#reset
  state: hooks.py#state
  isolated: true # Each process has a database of its own, so trials may run in parallel.
