"""Keeping a run's report on disk up to date, so that a run that is killed leaves a true one."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from udbox.task.report import Report, SetReport
from udbox.util.errors import OutputError

_SHARE_OF_TIME = 0.05  # at most, for rewriting the report; so a run's time stays linear in its sets
_ROOM_PER_SET = 2048  # bytes


class Recorder:
    def __init__(self, report: Report, paths: Sequence[Path]) -> None:
        self._report, self._paths = report, paths
        # A pipe or a device cannot be rewritten, so it gets only the final report.
        self._files = [path for path in paths if os.path.isfile(path) or not os.path.exists(path)]  # noqa: PTH110, PTH113
        self._entries = {entry.outfile: entry.to_json() for entry in report.sets}
        self._is_behind, self._next_write = True, 0.0
        self._reserve = ExitStack()
        with suppress(OSError):  # room for the final report, which --resume needs most after a full disk
            spare = self._reserve.enter_context(tempfile.TemporaryFile(dir=paths[0].parent, buffering=0))  # noqa: SIM115
            spare.write(os.urandom(_ROOM_PER_SET * (len(report.sets) + 2)))

    def note(self, entry: SetReport) -> None:
        self._entries[entry.outfile], self._is_behind = entry.to_json(), True
        self.catch_up()

    def catch_up(self) -> None:
        if self._is_behind and (start := time.monotonic()) >= self._next_write:
            with suppress(OutputError):  # the final write reports a failure
                for path in self._files:
                    self._report.write(path, self._entries.values())
                self._is_behind = False
            self._next_write = start + (time.monotonic() - start) / _SHARE_OF_TIME

    def close(self) -> None:
        with suppress(OSError):
            self._reserve.close()
        try:
            for path in self._paths:
                self._report.write(path)
        except OutputError as error:
            self._report.finished = False
            self._report.warnings.append(f"the report was not written: {error}")
            self._leave_a_mark()

    def _leave_a_mark(self) -> None:
        """A report with no sets may still fit. Without any, --resume would refuse this run's own files."""
        if self._files and not os.path.exists(path := self._files[0]):  # noqa: PTH110 (never raises)
            for outputs in ({}, self._report.outputs):
                with suppress(OutputError):
                    Report([], ["there was no room for the report"], outputs=outputs).write(path)
