"""The share of our own mutants that are mended: `python3 mends.py PRUNE [EACH]`.

It draws EACH of the mutants that a problem's suite must catch, and judges them with the `prune` at
PRUNE. One that only runs too long is left out, since no mend is looked for.
"""

from __future__ import annotations

import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from mutate import mutants


def judge(prune: Path, problem: str, source: str) -> bool | None:
    """Whether a wrong program, less its meter, is mended."""
    with tempfile.TemporaryDirectory() as desk:
        Path(desk, "mutant.py").write_text(re.sub(r" *__turn__\(\)\n", "", source + "\n"))
        command = [str(prune), "judge", problem, "mutant.py", "--json"]
        result = json.loads(subprocess.run(command, cwd=desk, capture_output=True).stdout)
    if result["verdict"] not in ("WA", "RE"):
        return None
    return any(it["fix"] is not None for it in result["blame"])


def main() -> None:
    prune, each = Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 5
    mended: list[bool] = []
    for listing in sorted(Path(__file__).parent.glob("*/alike.txt")):
        folder, dropped = listing.parent, listing.read_text().splitlines()
        every = [it for path in sorted(folder.glob("*.py")) for it in list(mutants(path))[1:]]
        caught = [it for it in every if it[0] not in dropped]
        for name, source in random.Random(1).sample(caught, each):
            fate = judge(prune, folder.name, source)
            mended += [] if fate is None else [fate]
            print(folder.name, name, {None: "left out", True: "mended", False: "not mended"}[fate])
    print(f"{sum(mended)} of {len(mended)} mended")


if __name__ == "__main__":
    main()
