"""Measures map4x beside wc, tmxrasterizer and Tiled, on maps that it makes.

    cargo build --release && python3 tests/benchmarks/against_tiled.py target/release/map4x

Needs Linux, and Debian's tiled, xvfb and xdotool with Mesa's OpenGL. Each figure is the median of several
runs. CPU time is user plus system time over all of a program's threads, and leaves out the X server's.
"""

import argparse
import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
MEBIBYTE = 1 << 20
PATIENCE = 120.0
DRAG_SECONDS = 6.0
DRAG_PIXELS = 8
SCALING_SIDES = (1024, 2048, 4096, 8192)

# A map is visible once this share of the screen is colourful. Both programs' own widgets are greyish.
VISIBLE_SHARE = 0.05
COLOURFUL = 50
SAMPLE_SPACING = 24

# Tiled's first view and its command to fit a map stop at 256 tiles a side. These keys zoom out to 1/32.
TILED_FIT_KEYS = ["ctrl+slash", "ctrl+0"] + ["ctrl+minus"] * 7

# Tiled redraws every tile in view when a drag uncovers any, and otherwise only shifts its pixels, so both
# cases are measured. At 1/32, 2000 tiles of 16 pixels overrun its view by a twentieth, and of 14 leave a margin.
TILE_TO_THE_EDGES = 16
TILE_CLEAR_OF_THE_EDGES = 14

WORLD = ("--style", "continents")
NOISE = ("--style", "random")
HEXAGONS = ("--style", "random", "--grid", "hex-columns")
CROWDED = ("--style", "random", "--resources", "100")

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    """Seconds of CPU and by the clock, and the peak memory in MiB."""

    cpu: float
    clock: float
    memory: float


@dataclass(frozen=True)
class Sitting:
    """Seconds until the map shows, the peak memory in MiB, and seconds of CPU for a drag step."""

    launch: float
    memory: float
    drag: float


def wait_until(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.01)


def cpu_so_far(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_memory(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def wait_until_idle(pid: int) -> None:
    def rests() -> bool:
        before = cpu_so_far(pid)
        time.sleep(0.5)
        return cpu_so_far(pid) == before

    wait_until("the window to rest", rests)


@contextmanager
def running(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


class Screen:
    """The pixels of an Xvfb server, read from its frame buffer, which is an XWD file."""

    def __init__(self, display: str, file: Path) -> None:
        self.display = display
        with file.open("rb") as opened:
            self.bytes = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
        start = len(self.bytes) - WIDTH * HEIGHT * 4
        rows, columns = (range(0, length, SAMPLE_SPACING) for length in (HEIGHT, WIDTH))
        self.places = [start + (y * WIDTH + x) * 4 for y in rows for x in columns]

    def colourful(self) -> list[int]:
        """Where the sampled pixels that belong to a map are."""
        pixels = ((place, struct.unpack_from("3B", self.bytes, place)) for place in self.places)
        return [place for place, pixel in pixels if max(pixel) - min(pixel) > COLOURFUL]

    def shows_map(self) -> bool:
        return len(self.colourful()) > VISIBLE_SHARE * len(self.places)

    def sample(self) -> list[bytes]:
        return [self.bytes[place : place + 3] for place in self.places]

    def wait_for_movement(self, before: list[bytes]) -> None:
        def has_moved() -> bool:
            changed = sum(old != new for old, new in zip(before, self.sample(), strict=True))
            return changed > VISIBLE_SHARE * len(before)

        def is_still() -> bool:
            first = self.sample()
            time.sleep(0.01)
            return self.sample() == first

        wait_until("the map to move", has_moved)
        wait_until("the frame to be whole", is_still)

    def fill_with(self, pid: int) -> None:
        search = "search", "--all", "--onlyvisible", "--pid", pid, "--name", "map"
        self.xdotool(
            *search, "windowmove", "%1", 0, 0, "windowsize", "%1", WIDTH, HEIGHT, "windowfocus", "%1"
        )

    def xdotool(self, *arguments: str | int) -> None:
        subprocess.run(
            ["xdotool", *map(str, arguments)], env={**os.environ, "DISPLAY": self.display}, check=True
        )


class Bench:
    """A scratch folder, and ways to run programs in it."""

    def __init__(self, program: Path, folder: Path, runs: int) -> None:
        self.program, self.folder, self.runs = program, folder, runs
        self.shows_tiled_grid = True

    def environment(self, **more: str) -> dict[str, str]:
        """A new user's, so that nothing is remembered from an earlier run. Only Mesa's cache is kept."""
        home = Path(tempfile.mkdtemp(dir=self.folder))
        (home / "mapeditor.org").mkdir()
        (home / "mapeditor.org/tiled.conf").write_text(
            "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
            f"[Interface]\nShowGrid={str(self.shows_tiled_grid).lower()}\n"
        )
        names = ("HOME", "MAP4X_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        shared = {
            "PATH": os.environ["PATH"],
            "LC_ALL": "C.UTF-8",
            "XDG_CACHE_HOME": str(self.folder / "cache"),
        }
        return dict.fromkeys(names, str(home)) | shared | more

    def run(self, *command: str | Path) -> Cost:
        environment = self.environment(QT_QPA_PLATFORM="offscreen")
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024)

    def cost(self, *command: str | Path) -> Cost:
        costs = [self.run(*command) for _ in range(self.runs)]
        return Cost(
            statistics.median(cost.cpu for cost in costs),
            statistics.median(cost.clock for cost in costs),
            max(cost.memory for cost in costs),
        )

    def generate(self, rows: int, columns: int, options: Sequence[str]) -> Path:
        path = self.folder / "map.map4x"
        self.run(self.program, "generate", str(rows), str(columns), path, "--seed", "1", "--force", *options)
        return path

    def converter(self, source: Path, name: str, tile_size: int) -> Command:
        return self.program, "convert", source, name, "--tile-size", str(tile_size), "--force"

    def megabytes(self, name: str | Path) -> float:
        return (self.folder / name).stat().st_size / 1e6

    @contextmanager
    def screen(self) -> Iterator[Screen]:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{WIDTH}x{HEIGHT}x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        frames = Path(tempfile.mkdtemp(dir=self.folder))
        pipes = subprocess.PIPE, subprocess.DEVNULL
        with running(
            subprocess.Popen([*command, "-fbdir", str(frames)], stdout=pipes[0], stderr=pipes[1])
        ) as server:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                sys.exit("Xvfb did not start")
            yield Screen(f":{number}", frames / "Xvfb_screen0")

    def sit(self, command: Command, fit_keys: Sequence[str]) -> Sitting:
        """Opens a window, fills the screen with it, fits the map and drags it with the middle button."""
        with self.screen() as screen:
            environment, start = self.environment(DISPLAY=screen.display), time.monotonic()
            with running(subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)) as window:
                wait_until("the map to show", lambda: window.poll() is not None or screen.shows_map())
                launch = time.monotonic() - start
                if window.poll() is not None:
                    sys.exit(f"{command[0]} did not open a window")
                wait_until_idle(window.pid)
                memory = peak_memory(window.pid)
                screen.fill_with(window.pid)
                wait_until_idle(window.pid)
                screen.xdotool("mousemove", 0, HEIGHT - 1, "key", *fit_keys)
                return Sitting(launch, memory, drag(screen, window.pid))

    def sittings(self, command: Command, fit_keys: Sequence[str]) -> Sitting:
        sittings = [self.sit(command, fit_keys) for _ in range(self.runs)]
        figures = zip(*((each.launch, each.memory, each.drag) for each in sittings), strict=True)
        return Sitting(*map(statistics.median, figures))


def drag(screen: Screen, pid: int) -> float:
    """The CPU time of a diagonal step, in a drag that takes its next step as soon as the last one shows."""
    wait_until_idle(pid)
    screen.xdotool("mousemove", WIDTH // 2, HEIGHT // 2, "mousedown", 2)
    screen.xdotool("mousemove_relative", DRAG_PIXELS, DRAG_PIXELS)
    wait_until_idle(pid)
    start, end, steps = cpu_so_far(pid), time.monotonic() + DRAG_SECONDS, 0
    while time.monotonic() < end:
        # No step undoes the one before, so the map moves even if a program merges the two.
        for pixels in (-DRAG_PIXELS, -DRAG_PIXELS, 2 * DRAG_PIXELS):
            before = screen.sample()
            screen.xdotool("mousemove_relative", "--", pixels, pixels)
            screen.wait_for_movement(before)
            steps += 1
    wait_until_idle(pid)
    return (cpu_so_far(pid) - start) / steps


def row(work: str, unit: str, ours: float, peer: str, theirs: float, target: float) -> None:
    """Prints two figures, and whether the peer's is at least `target` times ours."""
    ratio = theirs / max(ours, 1e-9)
    verdict = "met" if ratio >= target else "MISSED"
    figures = f"{ours:9.3f} {unit:<4}{theirs:9.3f} {unit:<4}{peer:<14}"
    print(f"{work:<50}{figures}{ratio:6.1f}x{target:6.1f}x  {verdict}", flush=True)


def compare_checks(bench: Bench) -> None:
    source = bench.generate(2000, 2000, CROWDED)
    ours, theirs = bench.cost(bench.program, "check", source), bench.cost("wc", "-w", source)
    row(f"check, 2000x2000 ({bench.megabytes(source):.0f} MB): CPU", "s", ours.cpu, "wc -w", theirs.cpu, 2.5)
    row("The same by the clock", "s", ours.clock, "5 x wc -l", 5 * bench.cost("wc", "-l", source).clock, 1)


def compare_pictures(bench: Bench) -> None:
    for rows, columns, tile_size, target in ((200, 400, 16, 5), (2000, 2000, 2, 15)):
        for style in (WORLD, NOISE):
            source = bench.generate(rows, columns, style)
            bench.run(*bench.converter(source, "map.tmx", tile_size))
            ours = bench.cost(*bench.converter(source, "ours.png", tile_size))
            theirs = bench.cost("tmxrasterizer", "map.tmx", "theirs.png")
            work = f"PNG, {rows}x{columns} {style[1]} at {tile_size} pixels"
            row(f"{work}: CPU", "s", ours.cpu, "tmxrasterizer", theirs.cpu, target)
            row(
                f"{work}: size",
                "MB",
                bench.megabytes("ours.png"),
                "tmxrasterizer",
                bench.megabytes("theirs.png"),
                1 / 3,
            )


def compare_windows(bench: Bench) -> None:
    source = bench.generate(2000, 2000, NOISE)

    def in_tiled(tile_size: int) -> Sitting:
        bench.run(*bench.converter(source, "map.tmx", tile_size))
        return bench.sittings(("tiled", "--new-instance", bench.folder / "map.tmx"), TILED_FIT_KEYS)

    ours, theirs = bench.sittings((bench.program, source), ["0"]), in_tiled(TILE_TO_THE_EDGES)
    row("Launch to a visible map, 2000x2000: time", "s", ours.launch, "Tiled", theirs.launch, 4)
    row("Launch to a visible map, 2000x2000: memory", "MiB", ours.memory, "Tiled", theirs.memory, 2)
    row("Drag step, map reaching the view's edges: CPU", "s", ours.drag, "Tiled", theirs.drag, 25)
    clear = in_tiled(TILE_CLEAR_OF_THE_EDGES)
    row("Drag step, Tiled's map clear of the edges: CPU", "s", ours.drag, "Tiled", clear.drag, 25)


def compare_hexagons(bench: Bench) -> None:
    bench = Bench(bench.program, bench.folder, bench.runs)
    # Tiled's grid would black out such small hexagons.
    bench.shows_tiled_grid = False
    source = bench.generate(2000, 2000, HEXAGONS)
    bench.run(*bench.converter(source, "map.tmx", TILE_TO_THE_EDGES))
    ours = bench.sittings((bench.program, source), ["0"])
    theirs = bench.sittings(("tiled", "--new-instance", bench.folder / "map.tmx"), TILED_FIT_KEYS)
    row("Drag step on hexagons: CPU", "s", ours.drag, "Tiled", theirs.drag, 25)


def show_scaling(bench: Bench) -> None:
    print(f"\n{'Scaling':<36}{'CPU, s':>10}{'ns a tile':>12}{'peak, MiB':>12}{'bytes a tile':>14}")
    for side in SCALING_SIDES:
        source = bench.generate(side, side, WORLD)
        commands: dict[str, Command] = {
            "check": (bench.program, "check", source),
            "PNG at 2 pixels": bench.converter(source, "ours.png", 2),
            "TMX export": bench.converter(source, "map.tmx", 16),
            "TMX import": (bench.program, "convert", "map.tmx", "back.map4x", "--force"),
        }
        for name, command in commands.items():
            cost, tiles, work = bench.run(*command), side * side, f"{name}, {side}x{side}"
            each = f"{cost.cpu * 1e9 / tiles:12.1f}{cost.memory:12.0f}{cost.memory * MEBIBYTE / tiles:14.1f}"
            print(f"{work:<36}{cost.cpu:10.2f}{each}", flush=True)


def main() -> None:
    parts = {
        "check": compare_checks,
        "png": compare_pictures,
        "window": compare_windows,
        "hex": compare_hexagons,
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", type=Path, help="a release build of map4x")
    parser.add_argument("--only", nargs="*", choices=parts, default=parts, help="the comparisons to make")
    parser.add_argument("--runs", type=int, choices=range(1, 10), default=3, help="how often to measure each")
    parser.add_argument("--scaling", action="store_true", help="also measure maps of up to 8192x8192")
    arguments = parser.parse_args()
    for tool in (arguments.program.resolve(), "tiled", "tmxrasterizer", "Xvfb", "xdotool"):
        if not shutil.which(tool):
            sys.exit(f"{tool} is missing")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.program.resolve(), Path(folder), arguments.runs)
        print(f"{'':<50}{'map4x':>9}{'peer':>14}{'ratio':>26}{'target':>7}")
        for name in arguments.only:
            parts[name](bench)
        if arguments.scaling:
            show_scaling(bench)


if __name__ == "__main__":
    main()
