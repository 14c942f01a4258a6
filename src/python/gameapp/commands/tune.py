"""The `tune` command."""

from gameai.errors import BadInput
from gameai.limits import LIMIT_NAMES
from gameai.rng import derive_seed
from gameapp.agents.spec import BUILT_IN, AgentSpec, read_spec
from gameapp.arena.archive import Archive
from gameapp.arena.entries import Entry
from gameapp.arena.plan import Plan, Shard
from gameapp.arena.run import Run
from gameapp.commands import shared
from gameapp.commands.command import Call, Command, Option
from gameapp.commands.matches import CONCURRENCY, DEFAULT_SPRT_BOUNDS, SPRT_PAIRS, concurrency_for, read_sprt
from gameapp.commands.planning import plan_options, read_entry, read_plan
from gameapp.games.starts import StartShape
from gameapp.host.machine import Host
from gameapp.messages import tell
from gameapp.plain_data import Json
from gameapp.results.summary import match_summary
from gameapp.tuning.spsa import Setting, read_setting
from gameapp.tuning.tuner import Tuner

TUNING_PAIRS = 5000
MOST_SETTINGS = 100


def command(host: Host) -> Command:
    """The `tune` command."""
    options = [
        Option("AGENT", "", "A built-in agent. Any settings that follow it are where the tuning starts."),
        Option(
            "RANGE", "", "A setting to tune, as in height=0..300. By default it starts in the middle.", "*"
        ),
        Option(
            "--sprt",
            "ELO0,ELO1[,ALPHA,BETA]",
            f"The test of the tuned values against AGENT, on fresh starts (default: {DEFAULT_SPRT_BOUNDS}).",
        ),
        *plan_options(f"Trials, each a start played from both seats (default: {TUNING_PAIRS})."),
        Option("--out", "DIR", "Save the progress here. The same command resumes."),
        shared.JSON,
        CONCURRENCY,
    ]
    description = "Find better values for an agent's settings by playing, and test the gain."
    return Command(description, options, run, "Example: tune alphabeta height=0..300 centre=0..50 --depth 2")


def run(call: Call) -> None:
    """Tune, and then let the tuned agent play the one that was given."""
    spec = read_spec(call.host, call.required_text("AGENT"))
    if spec.kind != BUILT_IN:
        raise BadInput(f"only a built-in agent has settings to tune, and {spec.target} is not one")
    plan = read_plan(call, [spec, spec], TUNING_PAIRS, None)
    sprt = read_sprt(call.text("--sprt") or DEFAULT_SPRT_BOUNDS)
    settings, concurrency = read_settings(call, spec, plan), concurrency_for(call, plan)
    tuner = Tuner(call.host, plan, settings, path_in_folder(call, "tuning.json"))
    tuner.run(concurrency)

    given = plan.entries[0]
    tuned = given.with_settings(tuner.best_values())
    tell(f"Testing {tuned.name} on fresh starts.")
    test = plan.between(Entry("tuned", tuned.spec, tuned.limits, tuned.is_outside), given)
    test.shape = StartShape(derive_seed(plan.shape.seed, -2), plan.shape.size, plan.shape.setup)
    test.openings, test.pairs, test.sprt = [], SPRT_PAIRS, sprt
    results = play_test(call, test, concurrency)
    is_confirmed = results["sprt"]["accepted"] == "H1"
    if call.has("--json"):
        call.print_json(
            {"settings": tuner.best_values(), "agent": tuned.name, "confirmed": is_confirmed, "test": results}
        )
    else:
        advice = f"Use {tuned.name}" if is_confirmed else f"The test shows no gain for {tuned.name}"
        call.print(f"{match_summary(results)}\n{advice}")


def read_settings(call: Call, spec: AgentSpec, plan: Plan) -> list[Setting]:
    """The settings to tune. The agent must accept both ends of each range."""
    settings = [read_setting(text) for text in call.texts("RANGE")]
    if not 1 <= len(settings) <= MOST_SETTINGS:
        raise call.misuse(f"name from 1 to {MOST_SETTINGS} settings to tune, as in height=0..300")
    names, given = [setting.name for setting in settings], spec.settings_by_name()
    for setting in settings:
        if setting.name in LIMIT_NAMES:
            raise BadInput(f"{setting.name} is a limit and not a setting: more of it is always better")
        if names.count(setting.name) > 1:
            raise BadInput(f"{setting.name} has two ranges")
        for end in (setting.least, setting.most):
            read_entry(call, plan.game, "", spec.with_settings({setting.name: end}))
        if setting.name in given:
            setting.value = float(given[setting.name])
            if setting.value != setting.within_range(setting.value):
                raise BadInput(f"{setting.name} starts at {given[setting.name]}, which is outside its range")
    return settings


def path_in_folder(call: Call, name: str) -> str | None:
    """The path of something in the folder of --out, which is made if need be; None without that option."""
    folder = call.text("--out")
    if folder is None:
        return None
    try:
        call.host.files().make_folder(folder)
    except OSError as failure:
        raise BadInput(f"cannot write to {folder}: {failure}") from None
    return call.host.files().inside(folder, name)


def play_test(call: Call, plan: Plan, concurrency: int) -> Json:
    """Play a sequential test, and give its results. With --out, it has a match folder of its own."""
    folder = path_in_folder(call, "test")
    archive = None if folder is None else Archive(call.host, folder, plan)
    match = Run(call.host, plan, Shard(), archive)
    match.play(concurrency)
    results = match.as_json()
    if archive:
        archive.write_results(results)
    return results
