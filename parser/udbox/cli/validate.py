from pathlib import Path

import click

from udbox.api.scoring import RulesName, validate
from udbox.cli import options
from udbox.cli.evaluate import rules_option
from udbox.reports.terminal import show, show_json, show_table


@click.command()
@options.input_folder
@click.argument("output_dir", type=options.PATH)
@rules_option
@options.as_json
def command(input_folder: Path, output_dir: Path, rules: RulesName | None, as_json: bool) -> int:
    """Check a task's outputs without the gold files.

    The exit status is 0 if the official scorer would accept each file in OUTPUT_DIR, and 1 if not.
    """
    validation = validate(input_folder, output_dir, rules=rules)
    if as_json:
        show_json(validation.as_json())
        return 0 if validation.all_valid else 1
    rows = []
    for each in validation.sets:
        path = output_dir / each.outfile
        for defect in each.defects:
            show(f"{path}:{defect.line}: {defect.cause}" if defect.line else f"{path}: {defect.cause}")
        if not each.is_complete:
            show(f"{path}: the rest of the file was not checked")
        count = f"{len(each.defects)}{'' if each.is_complete else '+'}"
        rows.append([each.code, "ok" if each.is_valid else "invalid", f"{each.words:,}", count])
    if not validation.all_valid:
        show("")
    show_table(["set", "verdict", "words", "defects"], rows)
    valid = sum(each.is_valid for each in validation.sets)
    show(f"{valid} of {len(rows)} set(s) can be scored ({validation.rules.signature})")
    return 0 if validation.all_valid else 1
