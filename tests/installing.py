"""What the tests of the wheels and of the image share."""

import os
import subprocess

from support import ROOT, TRUTH, official_scores, read_report
from udbox.bundle.reading import Bundle

LOCK = (ROOT / "requirements.lock").as_uri()
# No PYTHONPATH, which would put the checkout ahead of what is installed.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
    **{"PIP_CONSTRAINT": LOCK, "PIP_BUILD_CONSTRAINT": LOCK},
    **{"STORAGE_DRIVER": "vfs", "BUILDAH_ISOLATION": "chroot"},
}


def call(*command, status=0, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, env=ENVIRONMENT, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def shipped(restricted, teachers=False):
    """The names of the checkout's restricted, or open, bundles: the small ones, or else the teachers."""
    wholes = {path.parent.name: Bundle.open(path.parent).whole for path in ROOT.glob("models/*/model.yaml")}
    return {
        name
        for name, each in wholes.items()
        if (each.is_restricted, bool(each.encoder)) == (restricted, teachers)
    }


def usable_as_shipped():
    return shipped(restricted=False) | shipped(restricted=True)


def assert_example_is_parsed(output):
    assert {entry["status"] for entry in read_report(output).values()} == {"ok"}
    assert official_scores(TRUTH / "en_pud.conllu", output / "en_pud.conllu")["LAS"] > 70
