#!/usr/bin/env python3
"""Sends maps through real Freeciv servers, and checks what the running game has, what it saves, and that bots play.

Usage: .ci/through_freeciv.py PATH_OF_MAP4X PATH_OF_SERVER...
"""

import csv
import gzip
import json
import lzma
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

AS_USER = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] if os.geteuid() == 0 else []
BOTS = "set gameseed 1\nset minplayers 0\nset timeout -1\nset autosaves GAMEOVER\nset endturn {turns}\nstart\n"
SAVE = "set compresstype PLAIN\nscensave again\n"
FEW_GAMES = """(
    empire: (placements: 1, batch: 1, search: 3, closing: 1),
    freeciv: (placements: 1, batch: 1, search: 1, closing: 1),
    freeciv_turns: 5,
)"""
# What an import leaves out.
WORKS = {"Irrigation", "Mine", "Oil Well", "Farmland", "Road", "Railroad"}
# The tiles of the test worlds, as a map file and as Freeciv spell them.
TILES = {
    "grassland minerals": "Grassland Resources",
    "plains wheat river": "Plains Wheat River",
    "hills": "Hills",
    "forest silk": "Forest Silk",
}
# Has the running game print each tile with its neighbours, and where each player's units begin.
SURVEY = """
function survey()
  for tile in whole_map_iterate() do
    local line = tile.terrain:rule_name()
    for _, extra in ipairs({"Resources", "Wheat", "Silk", "River", "Hut"}) do
      if tile:has_extra(extra) then line = line .. " " .. extra end
    end
    line = line .. ";"
    for near in tile:circle_iterate(2) do line = line .. string.format(" %d", near.id) end
    log.normal("tile %d;%s", tile.id, line)
  end
  for player in players_iterate() do
    for unit in player:units_iterate() do log.normal("unit %s;%d", player.nation:rule_name(), unit.tile.id) end
  end
end
signal.connect("turn_begin", "survey")
""".replace("\n", " ")


class Land(NamedTuple):
    """What a scenario says of its map, read without map4x's help."""

    terrains: list[list[str]]
    extras: set[tuple[int, int, str]]
    starts: dict[tuple[int, int], set[str]]
    labels: set[str]
    topology: set[str]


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
        {word for name in ("topology", "wrap") for word in settings(text).get(name, "").split("|") if word},
    )


def settings(text: str) -> dict[str, str]:
    return {row["name"]: row["value"] for row in table(text, "set")}


def serve(script: str, scenario: bytes | None = None) -> dict[str, bytes]:
    """Runs the server on loopback, and never as root. Gives the files that it saved, and its `log`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        (folder / "script.serv").write_text(script)
        command = ["timeout", "300", SERVER, "--bind", "127.0.0.1", "--port", str(20000 + os.getpid() % 9000)]
        command += ["--Announce", "none", "--exit-on-end", "--saves", name, "--scenarios", name]
        command += ["--read", f"{name}/script.serv"]
        if scenario:
            (folder / "given.sav").write_bytes(scenario)
            command += ["--file", f"{name}/given.sav"]
        command = AS_USER + command
        environment = {"HOME": name, "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, env=environment, check=False
        )
        # After a failed load the server may play a random map, and exit with 0.
        errors = re.findall(r"^[01]: .*", result.stdout + result.stderr, re.MULTILINE)
        require(not errors and result.returncode == 0, f"the server exits with {result.returncode}: {errors}")
        saved = {path.name: path.read_bytes() for path in folder.glob("*.sav*")}
        return saved | {"log": (result.stdout + result.stderr).encode()}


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
    before, after = ([terrain for row in land(text).terrains for terrain in row] for text in (understood, game))
    changes = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    # Workers clear a forest or drain a swamp now and then.
    require(len(changes) <= len(before) // 100, f"the bots played on another map: {changes[:20]}")
    require("\ncode=$$\n" in understood, "the scenario has a script")
    return land(understood), game


def installed_maps() -> None:
    folders = [Path(SERVER).parent / place / "games/freeciv/scenarios" for place in ("usr/share", "../share")]
    paths = sorted(path for folder in folders for path in folder.glob("*.sav.gz") if "tutorial" not in path.name)
    require(len(paths) >= 11, f"too few scenarios beside {SERVER}")
    for path in paths:
        map4x("convert", path, "ours.map4x")
        require(play(1)[0] == land(gzip.decompress(path.read_bytes()).decode()), f"{path.name} came back changed")
        print(f"same map: {path.name}")


def default_games() -> None:
    for packing, extension, unpack in ("XZ", "xz", lzma.decompress), ("LIBZ", "gz", gzip.decompress):
        game = final_save(serve(f"set gold 70\nset aifill 2\nset compresstype {packing}\n" + BOTS.format(turns=2)))
        Path(f"game.sav.{extension}").write_bytes(game)
        map4x("convert", f"game.sav.{extension}", "ours.map4x")
        understood, again = play(1)
        require(understood == land(unpack(game).decode()), "a default game's map came back changed")
        require('rulesetdir="civ2civ3"' in again and settings(again)["gold"] == "70", "its rules came back changed")
        print(f"same map: a default game, packed as .{extension}")


def neighbours(shape: str, row: int, column: int) -> list[tuple[int, int]]:
    """The changes of row and column that a unit can make, as docs/map-format.md has them."""
    if shape == "square":
        return [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    if shape == "hex-columns":
        return [(down, right) for right, down in neighbours("hex-rows", column, row)]
    slanting = [(down, row % 2 - left) for down in (-1, 1) for left in (0, 1)]
    return [(0, -1), (0, 0), (0, 1), *slanting, *([(-2, 0), (2, 0)] if shape == "diamond" else [])]


def running_game(shape: str, rules: str) -> None:
    """A wrapping world for two teams of three: its tiles, their neighbours, and who begins where with whom."""
    rows, columns = 16, 32
    places = [(row, column) for row in range(rows) for column in range(columns)]
    lines = random.Random(1).choices(list(TILES), k=len(places))
    starts = places[37::83]
    header = [f"{rows} {columns}", f"#@rules {rules}", f"#@grid {shape} wrapx wrapy", "#@team 1 2 6", "#@team 3 4 5"]
    header += [f"#@start {row + 1} {column + 1}" for row, column in starts]
    Path("ours.map4x").write_text("\n".join(header + lines))
    map4x("convert", "ours.map4x", "ours.sav")
    script = Path("ours.teams.serv").read_text() + f"lua cmd {SURVEY}\nset compresstype PLAIN\n" + BOTS.format(turns=1)
    saved = serve(script, Path("ours.sav").read_bytes())
    log, game = saved["log"].decode(), final_save(saved).decode()

    def number(row: int, column: int) -> int:
        row, column = row % rows, column % columns
        return (2 * row + column % 2) * columns // 2 + column // 2 if shape == "hex-columns" else row * columns + column

    tiles = {int(at): (held, set(map(int, near.split()))) for at, held, near in re.findall(r"tile (\d+);(.*);(.*)", log)}
    for (row, column), line in zip(places, lines, strict=True):
        near = {number(row + down, column + right) for down, right in neighbours(shape, row, column)}
        require(tiles.get(number(row, column)) == (TILES[line], near), f"the game has another tile at {row}, {column}")
    nation_at = {int(at): nation for nation, at in re.findall(r"unit (.*);(\d+)", log)}
    team_of = dict(re.findall(r'^nation="(.*)"\nteam_no=(\d+)', game, re.MULTILINE))
    teams = [team_of.get(nation_at.get(number(*start), "")) for start in starts]
    require(teams == list("001110"), f"the starts have the teams {teams}")
    require(f'rulesetdir="{rules.replace("freeciv", "classic")}"' in game, "the game has another ruleset")
    print(f"same running game: {shape}, {rules}")


def judged_map() -> None:
    """`playtest --in freeciv` finds that a meadow beats the ice, and its seed repeats the games."""
    row = ["grassland minerals"] * 11 + ["ocean"] * 2 + ["glacier"] * 11
    Path("sides.map4x").write_text("\n".join(["16 24", "#@rules freeciv", "#@start 8 19", "#@start 8 5", *row * 16]))
    command = [*AS_USER, str(shutil.copy(PROGRAM, "./map4x")), "playtest", "sides.map4x", "--server", SERVER]
    command += ["--in", "freeciv", "--games", "2", "--turns", "40", "--seed", "1", "--json"]
    first, second = (json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout) for _ in range(2))
    require([start["wins"] for start in first["starts"]] == [0, 2], "the ice won a game")
    require(first["starts"] == second["starts"], "one seed gave other games")
    command = [*AS_USER, "./map4x", "balance", "sides.map4x", "out/even.map4x", "--players", "2", "--server", SERVER]
    subprocess.run([*command, "--force"], capture_output=True, check=True)
    require("#@verdict freeciv " in Path("out/even.map4x").read_text(), "the balanced map has no verdict of real games")
    print("judged and balanced by the server")


def generated_maps() -> None:
    """The last two are balanced again on their way out."""
    for rules in "freeciv", "civ2civ3", "classic", "coin":
        map4x("generate", "24", "36", "ours.map4x", "--seed", "1", "--rules", rules, "--players", "4")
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
    require(len(sys.argv) > 2, __doc__)
    PROGRAM = Path(sys.argv[1]).resolve()
    SERVERS = [os.path.abspath(path) for path in sys.argv[2:]]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["MAP4X_HOME"] = scratch
        Path(scratch).chmod(0o755)
        Path("out").mkdir()
        Path("out").chmod(0o777)
        Path("config").mkdir()
        Path("config/fairness.ron").write_text(FEW_GAMES)
        for SERVER in SERVERS:
            print(f"With {SERVER}:")
            hostile_names()
            for grid in "square", "diamond", "hex-rows", "hex-columns":
                running_game(grid, "civ2civ3" if "hex" in grid else "freeciv")
            generated_maps()
            default_games()
            installed_maps()
            judged_map()
