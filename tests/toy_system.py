"""toy_system.py BEHAVIOUR [INPUT [OUTPUT [MORE...]]]: someone else's parser, which may misbehave.

It attaches each word to its sentence's first. What it was given goes to notes/seen.json.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

behaviour, source, target = (*sys.argv[1:], None, None)[:3]
seen = {"arguments": sys.argv[2:], "environment": dict(os.environ), "pids": [os.getpid()]}
if behaviour == "task":
    (entry,) = seen["metadata"] = json.loads(Path(source, "metadata.json").read_text())
    seen["files"] = sorted(path.name for path in Path(source).iterdir())
    source, target = Path(source, entry["psegmorfile"]), Path(target, entry["outfile"])
text = seen["input"] = Path(source).read_bytes().decode() if source else sys.stdin.read()

if behaviour in ("detach", "hang", "hog"):  # a grandchild in its own session, whose parent ends at once
    code = f"import os, time; os.fork() and os._exit(0); block = b'x' * ({80 * (behaviour == 'hog')} << 20); "
    code += "print(os.getpid(), flush=True); time.sleep(120)"
    child = subprocess.Popen([sys.executable, "-Sc", code], start_new_session=True, stdout=subprocess.PIPE)
    seen["pids"].append(int(child.stdout.readline()))
Path("notes/seen.tmp").write_text(json.dumps(seen))
Path("notes/seen.tmp").replace("notes/seen.json")
if behaviour in ("hang", "hog"):
    time.sleep(120)
elif behaviour == "share":
    block = b"x" * (40 << 20)
    for _ in range(4):
        if not os.fork():
            time.sleep(120)
    time.sleep(0.3)
elif behaviour == "linger":  # long enough for its memory to be read, on a busy machine too
    time.sleep(0.3)
elif behaviour == "spike":
    block = b"x" * (70 << 20)
    os._exit(0)
elif behaviour == "fail":
    sys.stderr.write("first words\n" + "noise\n" * 300_000)
    sys.exit("no model for this language")
elif behaviour == "flood":
    while True:
        print("x" * 100_000)
elif behaviour == "work":  # in a child
    subprocess.run([sys.executable, "-Sc", "import time\nwhile time.process_time() < 0.3: pass"], check=True)
    Path("notes/cpu-seconds").write_text(str(sum(os.times()[:4])))

if "\t" not in text:
    text = "".join(f"{n}\t{form}" + "\t_" * 8 + "\n" for n, form in enumerate(text.split(), 1)) + "\n"
rows = [line.split("\t") for line in text.split("\n")]
words = [row for row in rows if row[0].isdigit()]
for word in words:
    word[6:8] = ("0", "root") if word[0] == "1" else ("1", "dep")
if behaviour == "two-roots":
    words[1][6] = "0"
elif behaviour == "other-text":
    words[1][1] = "altered"
trees = "\n".join(map("\t".join, rows))
if behaviour == "link":
    Path("notes/trees.conllu").write_text(trees)
    Path(target).symlink_to(Path("notes/trees.conllu").absolute())
elif behaviour == "pipe":
    os.mkfifo(target)
elif behaviour != "nothing":
    Path(target).write_text(trees) if target else sys.stdout.write(trees)
