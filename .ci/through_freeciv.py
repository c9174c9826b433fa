#!/usr/bin/env python3
"""Sends maps through the real Freeciv server, and checks that it understood them and that its bots can play them.

Usage: .ci/through_freeciv.py PATH_OF_MAP4X
"""

import csv
import gzip
import lzma
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

SERVER = "/usr/games/freeciv-server"
SCENARIOS = Path("/usr/share/games/freeciv/scenarios")
BOTS = "set minplayers 0\nset timeout -1\nset autosaves GAMEOVER\nset endturn {turns}\nstart\n"
SAVE = "set compresstype PLAIN\nscensave again\n"
# What an import leaves out.
WORKS = {"Irrigation", "Mine", "Oil Well", "Farmland", "Road", "Railroad"}


class Land(NamedTuple):
    """What a scenario says of its map, read without map4x's help."""

    terrains: list[list[str]]
    extras: set[tuple[int, int, str]]
    starts: dict[tuple[int, int], set[str]]
    labels: set[str]
    topology: str


def table(text: str, key: str) -> list[dict[str, str]]:
    found = re.search(rf"^{key}=\{{(.*?)\n\}}", text, re.MULTILINE | re.DOTALL)
    return list(csv.DictReader(found[1].splitlines())) if found else []


def land(text: str) -> Land:
    terrains = {row["identifier"]: row["name"] for row in table(text, "terrident")}
    extras = next(csv.reader(re.findall(r"^extras_vector=(.*)", text, re.MULTILINE)))
    section = text.split("\n[map]\n")[1].split("\n[")[0]
    held = {
        (x, int(y), extras[4 * int(layer) + bit])
        for layer, y, digits in re.findall(r'^e(\d\d)_(\d+)="(.*)"', section, re.MULTILINE)
        for x, digit in enumerate(digits)
        for bit in range(4)
        if int(digit, 16) >> bit & 1
    }
    return Land(
        [[terrains[letter] for letter in row] for row in re.findall(r'^t\d+="(.*)"', section, re.MULTILINE)],
        {extra for extra in held if extra[2] not in WORKS},
        {(int(row["x"]), int(row["y"])): set(row["nations"].split("#")) for row in table(section, "startpos")},
        set(re.findall(r"^label_.*", section, re.MULTILINE)),
        next(row["value"] for row in table(text, "set") if row["name"] == "topology"),
    )


def serve(script: str, scenario: bytes | None = None) -> dict[str, bytes]:
    """Runs the server on loopback, and never as root. Gives the files that it saved."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        (folder / "script.serv").write_text(script)
        command = ["timeout", "300", SERVER, "--bind", "127.0.0.1", "--port", str(20000 + os.getpid() % 9000)]
        command += ["--Announce", "none", "--exit-on-end", "--saves", name, "--scenarios", name]
        command += ["--read", f"{name}/script.serv"]
        if scenario:
            (folder / "given.sav").write_bytes(scenario)
        command += ["--file", f"{name}/given.sav"] if scenario else ["--ruleset", "classic"]
        if os.geteuid() == 0:
            command = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", *command]
        environment = {"HOME": name, "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, env=environment, check=False
        )
        # After a failed load the server may play a random map, and exit with 0.
        errors = re.findall(r"^[01]: .*", result.stdout + result.stderr, re.MULTILINE)
        require(not errors and result.returncode == 0, f"the server exits with {result.returncode}: {errors}")
        return {path.name: path.read_bytes() for path in folder.glob("*.sav*")}


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def map4x(*arguments: str | Path) -> None:
    result = subprocess.run([PROGRAM, *arguments, "--force"], capture_output=True, text=True, check=False)
    require(result.returncode == 0, result.stderr)


def final_save(saved: dict[str, bytes]) -> bytes:
    return next(data for name, data in saved.items() if "final" in name)


def play(turns: int) -> tuple[Land, str]:
    """Exports ours.map4x. Gives the map as the server understood it, and the game that its bots then played."""
    map4x("convert", "ours.map4x", "ours.sav")
    ours = Path("ours.sav").read_bytes()
    saved = serve(SAVE + BOTS.format(turns=turns), ours)
    understood, game = saved["again.sav"].decode(), final_save(saved).decode()
    require(land(understood) == land(ours.decode()), "the server has another map than we wrote")
    require(land(game).terrains == land(understood).terrains, "the bots played on another map")
    require("\ncode=$$\n" in understood, "the scenario has a script")
    return land(understood), game


def installed_maps() -> None:
    paths = [path for path in sorted(SCENARIOS.glob("*.sav.gz")) if path.name != "tutorial.sav.gz"]
    require(len(paths) >= 11, f"too few scenarios in {SCENARIOS}")
    for path in paths:
        map4x("convert", path, "ours.map4x")
        require(play(1)[0] == land(gzip.decompress(path.read_bytes()).decode()), f"{path.name} came back changed")
        print(f"same map: {path.name}")


def saved_games() -> None:
    for packing, extension, unpack in ("XZ", "xz", lzma.decompress), ("LIBZ", "gz", gzip.decompress):
        settings = f"set topology WRAPY\nset size 1\nset aifill 2\nset compresstype {packing}\n"
        game = final_save(serve(settings + BOTS.format(turns=5)))
        Path(f"game.sav.{extension}").write_bytes(game)
        map4x("convert", f"game.sav.{extension}", "ours.map4x")
        require(play(1)[0] == land(unpack(game).decode()), "a saved game's map came back changed")
        print(f"same map: a saved game, packed as .{extension}")


def generated_maps() -> None:
    for rules in "freeciv", "classic", "coin":
        map4x("generate", "40", "60", "world.map4x", "--seed", "1", "--rules", rules)
        map4x("balance", "world.map4x", "ours.map4x", "--players", "4", "--seed", "1", "--fairness", "90")
        understood, game = play(15)
        starts = re.findall(r"^#@start (\d+) (\d+)", Path("ours.map4x").read_text(), re.MULTILINE)
        require(set(understood.starts) == {(int(x) - 1, int(y) - 1) for y, x in starts}, "the starts moved")
        cities = [int(count) for count in re.findall(r"^ncities=(\d+)", game, re.MULTILINE)]
        require(sum(count > 0 for count in cities) >= 4, f"not all four bots have a city: {cities}")
        print(f"played by four bots: {rules} rules")


def hostile_names() -> None:
    """A map that is too small for Freeciv, with a script in its labels."""
    labels = ['\\" [script] code=$error("run")$', "*include 'other.sav' ; # {é}\\"]
    lines = ["3 4", "#@start 1 1", "#@start 3 4"] + [f"#@label 2 {x + 1} {text}" for x, text in enumerate(labels)]
    Path("ours.map4x").write_text("\n".join(lines + ["grassland plants"] * 12), encoding="utf-8")
    require(len(play(2)[0].labels) == len(labels), "a label was lost")
    print("names stay text")


if __name__ == "__main__":
    require(len(sys.argv) == 2, __doc__)
    PROGRAM = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["MAP4X_HOME"] = scratch
        hostile_names()
        generated_maps()
        saved_games()
        installed_maps()
