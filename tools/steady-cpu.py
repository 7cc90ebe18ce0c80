"""The CPU and the wake-ups of Retrace and DOSBox once they have started. compare-dosbox runs this.

Each round runs DOSBox's fade and then each scene, and a scene's share is of that round's DOSBox.
"""

import argparse
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

SETTLE_SECONDS = 2.5
# By then the music of a screen that is left alone has faded out.
MUSIC_SECONDS = 27.0
SAMPLE_SECONDS = 4.0
PATIENCE_SECONDS = 10.0


@dataclass(frozen=True)
class Scene:
    arguments: str
    # What xdotool then does to the window, whose id stands in for {}.
    action: str = ""
    counts_x_server: bool = True
    settle_seconds: float = SETTLE_SECONDS


SCENES: dict[str, Scene] = {
    "paused": Scene("tetris --play /f", "sleep 0.3 key Escape"),
    "prompt": Scene("adventure /f", "sleep 0.3 key space", settle_seconds=MUSIC_SECONDS),
    "minimised": Scene("tetris --demo /f", "windowminimize {}"),
    "play": Scene("tetris --demo /f"),
    "fade": Scene("bench --window --scene fade --frames 7000", counts_x_server=False),
}


@dataclass(frozen=True)
class Usage:
    """CPU is in per cent of a core."""

    process: float
    x_server: float
    wake_ups: float
    peak_mb: float

    def cpu(self, counts_x_server: bool) -> float:
        return self.process + self.x_server if counts_x_server else self.process


@dataclass(frozen=True)
class Counters:
    """What the scheduler has given one thread so far."""

    nanoseconds: int = 0
    turns: int = 0


def read_threads(pid: int) -> dict[str, Counters]:
    threads: dict[str, Counters] = {}
    for task in Path(f"/proc/{pid}/task").iterdir():
        try:
            nanoseconds, _, turns = (task / "schedstat").read_text().split()
        except OSError:
            continue  # The thread has just ended.
        threads[task.name] = Counters(int(nanoseconds), int(turns))
    return threads


def used_since(before: dict[str, Counters], pid: int) -> Counters:
    nanoseconds = 0
    turns = 0
    for thread, now in read_threads(pid).items():
        then = before.get(thread, Counters())
        nanoseconds += now.nanoseconds - then.nanoseconds
        turns += now.turns - then.turns
    return Counters(nanoseconds, turns)


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def sample(pid: int, x_server: int, settle_seconds: float) -> Usage:
    time.sleep(settle_seconds)
    own_before = read_threads(pid)
    server_before = read_threads(x_server)
    time.sleep(SAMPLE_SECONDS)
    own = used_since(own_before, pid)
    server = used_since(server_before, x_server)
    one_percent = SAMPLE_SECONDS * 1e9 / 100
    return Usage(
        process=own.nanoseconds / one_percent,
        x_server=server.nanoseconds / one_percent,
        wake_ups=own.turns / SAMPLE_SECONDS,
        peak_mb=peak_mb(pid),
    )


@contextmanager
def running(command: list[str], **variables: str) -> Iterator[int]:
    """Runs a command for the length of a `with`, and gives its process id."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=os.environ | variables, stdout=quiet, stderr=quiet)
    try:
        yield process.pid
    finally:
        process.kill()
        process.wait()


def eventually(command: str) -> str:
    """What a command prints, once it succeeds."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        # Just after it starts, Openbox can sit on a request until another wakes it.
        subprocess.run(["wmctrl", "-s", "0"], capture_output=True)
        result = subprocess.run(command.split(), capture_output=True, text=True)
        if result.returncode == 0:
            return result.stdout.strip()
        time.sleep(0.05)
    raise SystemExit(f"`{command}` kept failing")


def measure_dosbox(work: Path, x_server: int) -> Usage:
    command = ["dosbox", "-conf", str(work / "dosbox.conf"), str(work / "FADE.COM"), "-exit"]
    with running(command, SDL_AUDIODRIVER="pulse") as pid:
        eventually("xdotool search --onlyvisible --name ^DOSBox")
        return sample(pid, x_server, SETTLE_SECONDS)


def measure_retrace(retrace: str, scene: Scene, x_server: int) -> Usage:
    with running([retrace, *scene.arguments.split(), "--size", "1280x960", "--seed", "1"]) as pid:
        window = eventually("xdotool search --onlyvisible --name ^Retrace")
        eventually(f"xdotool windowactivate --sync {window} {scene.action.format(window)}")
        return sample(pid, x_server, scene.settle_seconds)


def spread(values: list[float], decimals: int) -> str:
    """The median, with the range in brackets."""
    median = statistics.median(values)
    return f"{median:.{decimals}f} ({min(values):.{decimals}f} to {max(values):.{decimals}f})"


def print_row(name: str, runs: list[Usage], share: str) -> None:
    def column(figure: Callable[[Usage], float], decimals: int) -> str:
        return spread([figure(run) for run in runs], decimals)

    process = column(lambda run: run.process, 1)
    x_server = column(lambda run: run.x_server, 1)
    wake_ups = column(lambda run: run.wake_ups, 0)
    peak = max(run.peak_mb for run in runs)
    print(f"| {name} | {process} | {x_server} | {wake_ups} | {share} | {peak:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--retrace", required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--x-server", type=int, required=True)
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("scenes", nargs="*", default=list(SCENES))
    options = parser.parse_args()
    for name in options.scenes:
        if name not in SCENES:
            parser.error(f"there is no scene {name}; there are {', '.join(SCENES)}")

    dosbox: list[Usage] = []
    retrace: dict[str, list[Usage]] = {name: [] for name in options.scenes}
    with running(["openbox"]):
        eventually("wmctrl -m")
        for _ in range(options.rounds):
            dosbox.append(measure_dosbox(options.work, options.x_server))
            for name, runs in retrace.items():
                runs.append(measure_retrace(options.retrace, SCENES[name], options.x_server))

    print("| Scene | Process, % | X server, % | Wake-ups a second | Share of DOSBox | Peak, MB |")
    print("|---|--:|--:|--:|--:|--:|")
    print_row("DOSBox's fade", dosbox, "1")
    for name, runs in retrace.items():
        with_server = SCENES[name].counts_x_server
        shares = [run.cpu(with_server) / peer.cpu(with_server) for run, peer in zip(runs, dosbox)]
        print_row(name, runs, spread(shares, 3))


if __name__ == "__main__":
    main()
