"""Finds the holes in a problem's scored tests, by small changes to its model solution.

Usage: mutants.py SOLVERD PROBLEM FIRST_SEED SEEDS [SHARE]

Each mutant has one operator, number or statement changed. A mutant is wrong if its output differs
from solverd's on some test or generated input. Every wrong mutant should lose points for each of
the seeds. If a small input shows that it is wrong, it should also fail a practice input. This
program lists the mutants that do not, and exits with 1 if there are any. With SHARE, it tries only
one mutant in that many.
"""

import json
import os
import re
import resource
import select
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

REPLACEMENTS = {
    "<": ["<=", "!="],
    "<=": ["<", "=="],
    ">": [">=", "!="],
    ">=": [">", "=="],
    "==": ["!=", "<=", ">="],
    "!=": ["==", "<", ">"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "%": ["/"],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
    "++": ["--"],
    "--": ["++"],
    "&&": ["||", "|| 1 ||", "&& 1 ||"],
    "||": ["&&"],
    "true": ["false"],
    "long long": ["int"],
}
TOKEN = re.compile(
    r"""/\*.*?\*/|\#[^\n]*|"[^"]*"|'[^']*'|->|long long|\w+|[-+<>=!]=|\+\+|--|&&|\|\||\S""", re.S
)
STATEMENT = re.compile(r"^ +(?!return|\w+ \*?\w+\b.* =|static|const)[^{}\n]*;$", re.M)
LONGEST_SMALL_INPUT = 400

solverd, problem = sys.argv[1:3]
seeds = range(int(sys.argv[3]), int(sys.argv[3]) + int(sys.argv[4]))
folder = tempfile.TemporaryDirectory()
model = (Path(__file__).parents[2] / "solvers" / problem / "solution.c").read_text()


def changes():
    """Yields the start, the end and the new text of each change."""
    for token in TOKEN.finditer(model):
        text = token.group()
        is_number = text.isdigit() or text in ("SIDE", "LINES")
        others = [f"({text} + 1)", f"({text} - 1)"] if is_number else REPLACEMENTS.get(text, [])
        for other in others:
            yield token.start(), token.end(), other
    for statement in STATEMENT.finditer(model):
        yield statement.start(), statement.end(), ""
        yield statement.start(), statement.end(), statement.group() * 2


lock = threading.Lock()


def case(*arguments, text=None):
    """Returns the file of a generated input, beside which the answer lies. Each is made once."""
    path = Path(folder.name, "-".join(map(str, arguments)) + ".in")
    with lock:
        if not path.exists():
            generate = [solverd, "generate", problem, *map(str, arguments)]
            path.write_bytes(text.encode() if text else subprocess.check_output(generate))
            answer = subprocess.check_output([solverd, "solve", problem, path])
            path.with_suffix(".ans").write_bytes(answer)
    return path


def fails(program, path):
    """A mutant may loop or print without end, so its time and its output are bounded."""
    answer = path.with_suffix(".ans").read_bytes()
    seconds = 0.1 + (path.stat().st_size + len(answer)) / 4e6
    with open(path, "rb") as given, tempfile.TemporaryFile(dir=folder.name) as output:
        run = subprocess.Popen([program], stdin=given, stdout=output, stderr=subprocess.DEVNULL)
        try:
            resource.prlimit(run.pid, resource.RLIMIT_FSIZE, (1 << 26, 1 << 26))
            with open(os.pidfd_open(run.pid)) as ending:
                while not select.select([ending], [], [], seconds)[0]:
                    fields = Path(f"/proc/{run.pid}/stat").read_text().rsplit(")")[-1].split()
                    if int(fields[11]) + int(fields[12]) > seconds * os.sysconf("SC_CLK_TCK"):
                        return "loops"
        finally:
            run.kill()
            run.wait()
        output.seek(0)
        printed = output.read()
        return run.returncode != 0 or (printed != answer and printed.split() != answer.split())


def generated_inputs():
    for seed in range(1, 101):
        yield from (case("--profile", name, "--seed", seed) for name in ("tiny", "small", "edge"))
    yield case("--profile", "max", "--seed", 1)


def loses_points(program, seed, order):
    """The test that has last caught the mutant moves to the front of `order`."""
    for number in order:
        if result := fails(program, case("--test", number, "--seed", seed)):
            order.insert(0, order.pop(order.index(number)))
            return result
    return False


def judge(numbered_change):
    """Returns None for a mutant that is no program or is not wrong, or else what it gets past."""
    number, (start, end, text) = numbered_change
    program = f"{folder.name}/mutant-{number}"
    source = model[:start] + text + model[end:]
    compiler = ["cc", "-O1", "-w", "-x", "c", "-o", program, "-"]
    if subprocess.run(compiler, input=source.encode(), stderr=subprocess.DEVNULL).returncode:
        return None
    in_practice = next(filter(None, (fails(program, path) for path in practice)), False)
    order = list(range(1, 21))
    shown_by = None
    if not in_practice:
        wrong = [path for path in generated_inputs() if fails(program, path)]
        shown_by = min(wrong, key=lambda path: path.stat().st_size, default=None)
        tests = (case("--test", number, "--seed", seeds[0]) for number in order)
        smaller = (path for path in tests if path.with_suffix(".ans").stat().st_size < 1e6)
        if not shown_by and not any(fails(program, path) for path in smaller):
            return None
    tried = seeds[:3] if in_practice == "loops" else seeds
    missed = sum(not loses_points(program, seed, order) for seed in tried)
    holes = [f"scores 100 for {missed} of {len(tried)} seeds"] if missed else []
    if shown_by and shown_by.stat().st_size <= LONGEST_SMALL_INPUT:
        holes.append(f"passes the practice set, but not {shown_by.stem}")
    line = model.count("\n", 0, start) + 1
    changed = source.split("\n")[line - 1].strip() or "(nothing)"
    return holes and f"line {line}, as {changed}\n    " + ", and ".join(holes)


inputs = json.loads(subprocess.check_output([solverd, "practice", problem, "--json"]))
practice = [case(given["name"], text=given["input"]) for given in inputs]
chosen = list(enumerate(changes()))[:: int(sys.argv[5]) if len(sys.argv) > 5 else 1]
with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = [result for result in pool.map(judge, chosen) if result is not None]
survivors = [result for result in results if result]
print(*survivors, sep="\n")
on_tests = sum("scores 100" in survivor for survivor in survivors)
in_practice = sum("practice set" in survivor for survivor in survivors)
print(
    f"{len(chosen)} mutants, {len(results)} wrong: {on_tests} score 100, {in_practice} pass the practice set"
)
sys.exit(1 if survivors or not results else 0)
