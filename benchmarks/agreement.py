"""How far each model agrees with psegmorfiles that other models made: what `--source auto` goes by."""

import argparse
import tempfile
from pathlib import Path

from udbox.pipeline import Pipeline
from udbox.routing.agreement import measure_agreement
from udbox.routing.choice import choose_model
from udbox.task.metadata import read_task
from udbox.util.files import TextSource

CHARACTERS = 20_000


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("task", type=Path, help="the input folder of a task made of dev sets")
    cli.add_argument("makers", nargs="+", help="the models that make psegmorfiles")
    arguments = cli.parse_args()
    for task_set in read_task(arguments.task):
        bundle, raw = (
            choose_model(task_set.code, conventions="2017").bundle,
            arguments.task / task_set.rawfile,
        )
        text = raw.read_text(encoding="utf-8")[:CHARACTERS]
        with tempfile.TemporaryDirectory() as folder:
            files = {"the task": arguments.task / task_set.psegmorfile}
            for name in arguments.makers:
                maker, files[name] = (
                    Pipeline(choose_model(name, conventions="2017").bundle),
                    Path(folder, str(len(files))),
                )
                sentences = maker.annotate(maker.read(TextSource.of(text), "text"))
                files[name].write_text("".join(each.to_conllu() for each in sentences), encoding="utf-8")
            for name, path in files.items():
                found = measure_agreement(
                    str(bundle.path), bundle.key, str(raw), str(path), task_set.language
                )
                print(f"{task_set.code} by {bundle.name}, psegmorfile of {name}: {found['agreement']:.0%}")


if __name__ == "__main__":
    main()
