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


def shipped(restricted):
    """The names of the checkout's restricted, or open, bundles."""
    folders = (path.parent for path in (ROOT / "models").glob("*/model.yaml"))
    return {each.name for each in folders if Bundle.open(each).whole.is_restricted == restricted}


def usable_as_shipped():
    return (shipped(restricted=False) | shipped(restricted=True)) - {"best"}


def assert_example_is_parsed(output):
    assert {entry["status"] for entry in read_report(output).values()} == {"ok"}
    assert official_scores(TRUTH / "en_pud.conllu", output / "en_pud.conllu")["LAS"] > 70
