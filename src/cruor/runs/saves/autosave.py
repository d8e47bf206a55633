"""Saves a run while it is played. If writing fails, it warns the player and play continues."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from cruor.content.content import Content
from cruor.runs.game import Command, Run
from cruor.runs.mods.reload import Withheld
from cruor.runs.notices import Notices, reason_for
from cruor.runs.replays.playback import Recorder
from cruor.runs.saves.ended_runs import EndedRun, record_ended_run
from cruor.runs.saves.journal import Journal
from cruor.runs.saves.slots import Save, Slot
from cruor.runs.saves.snapshots import Snapshot, snapshot_to_bytes
from cruor.runs.storage import RunFileError, write_file
from cruor.text.catalog import Text

SNAPSHOT_EVERY = 200
#: After a failure, the commands until the disk is tried again.
RETRY_EVERY = 10


class Autosave:
    def __init__(
        self,
        slot: Slot,
        run_id: str,
        recorder: Recorder,
        notices: Notices,
        make_room: Callable[[], Save | None] | None = None,
        earlier: Sequence[EndedRun] = (),
    ) -> None:
        """`make_room` moves or copies the existing save, and is called before the first write.

        `earlier` holds ended runs whose score or replay is unwritten. Saving counts as failing
        until those are written.
        """
        self.run_id = run_id
        #: Why the last write failed, or None while saving works.
        self.failure: str | None = None
        self._slot, self._recorder, self._notices = slot, recorder, notices
        self._make_room = make_room
        self._earlier = list(earlier)
        self._ended: EndedRun | None = None
        self._journal = Journal(slot.save.journal, recorder.replay)
        self._until_snapshot = 0
        #: The run and its content, from a command until `catch_up` has dealt with it.
        self._unchecked: tuple[Run, Content] | None = None
        # Waiting for the disk can take longer than a frame.
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None

    @property
    def unwritten(self) -> list[EndedRun]:
        """The ended runs whose score or replay could not be written, this one included."""
        return [*self._earlier, *filter(None, [self._ended])]

    @property
    def withheld(self) -> Withheld:
        return self._recorder.withheld

    @property
    def mods_used(self) -> Sequence[str]:
        return self._recorder.mods_used

    def perform(self, run: Run, content: Content, command: Command) -> bool:
        """Perform a command and write it to the journal. Slower work is left for `catch_up`."""
        self.catch_up()
        replay = self._recorder.replay
        try:
            has_time_passed = self._recorder.perform_unchecked(run, command)
        except BaseException as error:
            error.add_note(f"In command {replay.length} of run {self.run_id}: {command}")
            # Drop the failed command, so that the run resumes from before it.
            replay.steps.pop()
            raise
        self._until_snapshot -= 1
        self._unchecked = run, content
        self._write_journal()
        return has_time_passed

    def catch_up(self) -> None:
        """Hash the state after the last command and take a snapshot, if either is due."""
        if self._unchecked is not None:
            run, content = self._unchecked
            self._check()
            if self._until_snapshot <= 0:
                self.save(run, content, wait=self.failure is not None)

    def note_reload(self, run: Run, content: Content, withheld: Withheld) -> None:
        self._check()
        self._recorder.withheld = withheld
        self._recorder.note_reload(run, content)
        self.save(run, content)

    def save(self, run: Run, content: Content, *, wait: bool = True) -> None:
        self._check()
        self._until_snapshot = SNAPSHOT_EVERY
        with self._guarded():
            self._wait()
        with self._guarded():
            self._slot.claim()
            self._write(run, content)
            if wait:
                self._wait()
                self._write_earlier()
                if run.outcome is None:
                    self._recover()

    def conclude(self, run: Run, content: Content, text: Text) -> None:
        """Record an ended run.

        It is saved first, so that the next start can finish after a crash.
        """
        self.save(run, content)
        ended = self._ended = self._ended or EndedRun(self.run_id, run, self._recorder, text, None)
        ended.save = self._slot.save if self._make_room is None else None
        with self._guarded():
            self._write_ended(ended)
            self._ended = None
            self._write_earlier()
            self._recover()

    def close(self) -> None:
        self._writer.shutdown()

    def _write_earlier(self) -> None:
        while self._earlier:
            self._write_ended(self._earlier[0])
            del self._earlier[0]

    def _write_ended(self, ended: EndedRun) -> None:
        record_ended_run(self._slot.folders, ended, self._notices)
        if ended.save is not None:
            self._slot.clear(ended.save)

    def _check(self) -> None:
        unchecked, self._unchecked = self._unchecked, None
        if unchecked is not None and self._recorder.check_if_due(unchecked[0]):
            self._write_journal()

    def _write_journal(self) -> None:
        if self.failure is None:
            with self._guarded():
                self._journal.catch_up()
                if self._writing is not None and self._writing.done():
                    self._wait()

    def _snapshot(self, run: Run, content: Content) -> Snapshot:
        replay = self._recorder.replay
        used = {effect.effect_class for effect in content.effects.values()}
        used -= set(content.extensions.effect_classes)
        classes = sorted(one.__name__ for one in used if not one.__module__.startswith("cruor."))
        return Snapshot(
            run_id=self.run_id,
            game=replay.game,
            start=replay.start,
            edition=self._recorder.edition,
            mods=content.mods,
            classes=tuple(classes),
            steps=replay.length,
            journal=self._journal.checksum(),
            state=run.to_data(),
            withheld=self.withheld,
            mods_used=tuple(self.mods_used),
        )

    def _write(self, run: Run, content: Content) -> None:
        save, is_fresh = self._slot.save, self._make_room is not None
        if self._make_room is not None:
            moved_to, self._make_room = self._make_room(), None
            for ended in self._earlier:
                ended.save = moved_to if ended.save == save else ended.save
        self._journal.catch_up()
        raw = snapshot_to_bytes(self._snapshot(run, content))

        def write_snapshot() -> None:
            self._journal.sync()
            write_file(save.snapshot, raw, keep_old_as=save.previous)
            if is_fresh:
                # The previous snapshot may be damaged, or belong to another journal.
                save.previous.unlink(missing_ok=True)

        self._writing = self._writer.submit(write_snapshot)

    def _wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing is not None:
            writing.result()

    def _recover(self) -> None:
        # The warning may come from the previous run's autosave.
        self._notices.withdraw("save.failing")
        if self.failure is not None:
            self.failure = None
            self._notices.announce("save.works_again")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RunFileError) as error:
            if self.failure is None:
                self._notices.withdraw("save.works_again")
                folder = str(self._slot.folders.data)
                self._notices.warn("save.failing", path=folder, reason=reason_for(error))
            self.failure = reason_for(error)
            self._until_snapshot = min(self._until_snapshot, RETRY_EVERY)
