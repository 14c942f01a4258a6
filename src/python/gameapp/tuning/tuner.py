"""Plays the trials of SPSA, a pair of games each, and saves how far it has come."""

import json
from concurrent.futures import ThreadPoolExecutor

from gameai.errors import BadInput
from gameai.position import NOBODY
from gameai.rng import Rng, derive_seed
from gameapp.arena.plan import Plan
from gameapp.arena.referee import Referee
from gameapp.arena.roster import Roster
from gameapp.arena.starts import Start, Starts
from gameapp.arena.stored_plan import BUILD, describe, difference
from gameapp.host.machine import Host
from gameapp.messages import OccasionalNote
from gameapp.plain_data import Fields, Json, is_list, is_number, is_whole, json_file
from gameapp.text_files import whole_text, write_whole
from gameapp.tuning.spsa import Setting, Trial

VERSION = 1
# The trials of a batch are played side by side, from the same best guess. The size is fixed, so that the
# result does not depend on the number of cores.
TRIALS_PER_BATCH = 32
SECONDS_BETWEEN_NOTES = 5


class Tuner:
    """Tunes the settings of a plan's first entry. Each of the plan's starts has one trial."""

    def __init__(self, host: Host, plan: Plan, settings: list[Setting], path: str | None) -> None:
        """Go on from the file at `path`, if there is one."""
        self.host = host
        self.plan = plan
        self.settings = settings
        self.path = path
        self.starts = Starts(plan)
        self.trials_done = 0
        self.description = describe(host.files(), plan)
        self.description["format"] = "santorini-ai tuning"
        self.description["version"] = VERSION
        self.description["ranges"] = [f"{each.name}={each.least}..{each.most}" for each in settings]
        self.description[BUILD] = host.launcher().agents_checksum()
        if path is not None and host.files().exists(path):
            self.resume(path)

    def resume(self, path: str) -> None:
        """Take up the values that an earlier run of the same command saved."""
        try:
            stored = json.loads(whole_text(self.host.files(), path))
        except json.JSONDecodeError:
            stored = None
        damaged = f"{path} is damaged: choose another folder"
        if not isinstance(stored, dict):
            raise BadInput(damaged)
        if found := difference(stored, self.description):
            raise BadInput(
                f"{path} has other settings ({found}): repeat that command, or choose another folder"
            )
        fields = Fields(stored, "the saved tuning lacks %s", "the saved tuning has a damaged %s")
        self.trials_done = fields.required("trials_done", is_whole)
        values = fields.required("values", is_list)
        if self.trials_done < 0 or len(values) != len(self.settings) or not all(map(is_number, values)):
            raise BadInput(damaged)
        for setting, value in zip(self.settings, values, strict=True):
            setting.value = setting.within_range(float(value))

    def save(self) -> None:
        """Write down how far the tuning has come, if there is a file for that."""
        if self.path is not None:
            progress: Json = {
                "trials_done": self.trials_done,
                "values": [each.value for each in self.settings],
            }
            write_whole(self.host.files(), self.path, json_file({**self.description, **progress}))

    def best_values(self) -> dict[str, int]:
        """The best guess so far, in whole numbers."""
        return {setting.name: round(setting.value) for setting in self.settings}

    def run(self, concurrency: int) -> None:
        """Play the trials that are left."""
        roster, threads = Roster(self.host, self.plan, concurrency), ThreadPoolExecutor(concurrency)
        progress = OccasionalNote(SECONDS_BETWEEN_NOTES)
        try:
            while self.trials_done < self.plan.pairs:
                self.play_batch(roster, threads)
                self.save()
                values = " ".join(f"{name}={value}" for name, value in self.best_values().items())
                progress.offer(f"{self.trials_done}/{self.plan.pairs} pairs: {values}")
        finally:
            threads.shutdown(wait=False)
            roster.close()

    def play_batch(self, roster: Roster, threads: ThreadPoolExecutor) -> None:
        """Play some trials side by side, and learn from them in order."""
        indexes = range(self.trials_done, min(self.trials_done + TRIALS_PER_BATCH, self.plan.pairs))
        seed = derive_seed(self.plan.shape.seed, -1)  # No start and no agent has this stream of the seed.
        trials = [Trial(self.settings, Rng(derive_seed(seed, index))) for index in indexes]
        leads = [
            threads.submit(self.play_pair, roster, trial, index, self.starts.at(index))
            for index, trial in zip(indexes, trials, strict=True)
        ]
        for trial, lead in zip(trials, leads, strict=True):
            trial.learn(lead.result(), self.trials_done, self.plan.pairs)
            self.trials_done += 1

    def play_pair(self, roster: Roster, trial: Trial, index: int, start: Start) -> int:
        """The lead of a trial's forward values, from -2 to 2, after a game from each seat."""
        entry = self.plan.entries[0]
        plan = self.plan.between(entry.with_settings(trial.forward), entry.with_settings(trial.backward))
        lead, points_lead = 0, 0
        for seat in range(2):
            referee = Referee(plan, roster, 2 * index + 1 + seat, start)
            record = referee.play()
            if record.forfeit:
                raise BadInput(f"{record.players[1 - record.winner()]} forfeited: {record.forfeit.reason}")
            if record.winner() != NOBODY:
                lead += 1 if record.winner() == seat else -1
            position = referee.history.position
            points_lead += position.points(seat) - position.points(1 - seat)
        if points_lead:  # In a game of points, the total of both games says more than who won each.
            return 2 if points_lead > 0 else -2
        return lead
