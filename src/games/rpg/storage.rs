//! The saves of the role-playing game: a file for each world, shared by the console and the window.

use std::fs;
use std::time::{Duration, SystemTime};

use crate::base::{Chance, Config, Problem, Report};
use crate::games::Site;
use crate::games::rpg::rules::{Event, Game, Save, Setup, WildsConfig};
use crate::platform::{Folders, Store, Stored};

const FOLDER: &str = "rpg";

impl Stored for Save {
    const VERSION: u32 = 1;
}

/// A game at its main menu, and what was wrong on the way there without stopping it.
#[derive(Debug)]
pub struct Opened {
    pub game: Game,
    pub faults: Report,
}

/// The game at `site`, or else in the written world.
pub fn start(
    folders: &Folders,
    config: &Config,
    site: Option<&Site>,
    seed: Option<u64>,
) -> Result<Opened, Report> {
    match site {
        Some(site) => Ok(open(folders, Setup::from_site(site, &WildsConfig::load(config)?)?, site.seed)),
        None => match Setup::load(config) {
            Ok(setup) => Ok(open(folders, setup, seed.unwrap_or_else(Chance::fresh_seed))),
            Err(faults) => resume_despite(folders, faults),
        },
    }
}

/// Stores `game` if one of its latest `events` calls for that, and replaces it if one asks for another save.
pub fn act_on(folders: &Folders, game: &mut Game, events: &[Event]) -> Result<(), Report> {
    if events.iter().any(Event::is_checkpoint) {
        store(folders, game)?;
    }
    if let [Event::ContinueWanted(slot)] = events {
        *game = resume(folders, slot)?.game;
    }
    Ok(())
}

/// The game in `setup`'s world, with its saved character if there is one.
///
/// A save that cannot be read is kept, and play is stored beside it.
fn open(folders: &Folders, setup: Setup, seed: u64) -> Opened {
    let mut slot = setup.slot();
    loop {
        match file(folders, &slot).load() {
            Ok(save) => return with_other_saves(folders, Game::new(setup, seed, save).stored_as(&slot)),
            Err(_) => slot.push_str("-new"),
        }
    }
}

/// The game that is stored as `slot`.
fn resume(folders: &Folders, slot: &str) -> Result<Opened, Report> {
    let gone = || Problem::error("is no longer there").in_file(folders.data.join(name(slot)).display());
    let save = file(folders, slot).load()?.ok_or_else(gone)?;
    Ok(with_other_saves(folders, Game::resume(slot, Chance::fresh_seed(), save)))
}

/// The latest save that opens, for when `faults` in the configuration rule out a new world.
fn resume_despite(folders: &Folders, mut faults: Report) -> Result<Opened, Report> {
    let Some(opened) = slots(folders).iter().find_map(|(_, slot)| resume(folders, slot).ok()) else {
        return Err(faults);
    };
    faults.push(Problem::warning("until that is mended, only saved games can be played"));
    faults.append(opened.faults);
    Ok(Opened { game: opened.game, faults })
}

/// Stores `game`, unless it is stored already or has no character.
pub fn store(folders: &Folders, game: &mut Game) -> Result<(), Report> {
    if let Some(save) = game.unsaved() {
        file(folders, game.slot()).save(&save)?;
        game.mark_saved();
    }
    Ok(())
}

fn with_other_saves(folders: &Folders, mut game: Game) -> Opened {
    let (mut others, mut faults) = (Vec::new(), Report::default());
    for (age, slot) in slots(folders).iter().filter(|(_, slot)| slot != game.slot()) {
        match file(folders, slot).load() {
            Ok(save) => others.extend(save.map(|save| save.listing(slot, *age))),
            Err(report) => faults.append(report),
        }
    }
    game.offer_saves(others);
    Opened { game, faults }
}

/// The age and name of each save, the latest first.
fn slots(folders: &Folders) -> Vec<(Duration, String)> {
    let now = SystemTime::now();
    let slot = |entry: fs::DirEntry| {
        let slot = entry.file_name().to_str()?.strip_suffix(".ron")?.to_owned();
        let written = entry.metadata().and_then(|metadata| metadata.modified()).unwrap_or(now);
        (!slot.starts_with('.')).then_some((now.duration_since(written).unwrap_or_default(), slot))
    };
    let entries = fs::read_dir(folders.data.join(FOLDER)).into_iter().flatten().flatten();
    let mut slots: Vec<_> = entries.filter_map(slot).collect();
    slots.sort();
    slots
}

fn file(folders: &Folders, slot: &str) -> Store<Save> {
    Store::new(folders, &name(slot))
}

fn name(slot: &str) -> String {
    format!("{FOLDER}/{slot}.ron")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rpg::rules::tests::{BEGIN, noisy_setup, small_config};
    use crate::platform::saving::write_with_folders;

    const ON_A_MAP: &str = include_str!("../../../tests/fixtures/rpg-save-1.ron");

    fn small() -> Setup {
        Setup::load(&small_config()).unwrap()
    }

    fn play_and_store(folders: &Folders, setup: Setup, keys: &str) -> Game {
        let mut game = open(folders, setup, 1).game;
        game.press(keys);
        store(folders, &mut game).unwrap();
        game
    }

    #[test]
    fn a_game_goes_on_as_it_would_have_even_in_a_changed_world() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        let mut played = play_and_store(&folders, small(), &format!("{BEGIN} 1 x a r q"));
        let edited = r#"(name: "Small", start: "a", rooms: [(code: "a", at: (0, 0), title: "New", text: "", exits: [])])"#;
        let edited = Setup::load(&Config::with_file("rpg/world.ron", edited)).unwrap();
        let mut loaded = open(&folders, edited, 9).game;
        for key in ["b", "d", "s"] {
            assert_eq!((loaded.press(key), loaded.screen()), (played.press(key), played.screen()));
        }
        loaded.fight_it_out();
        loaded.press("q a y a Bo b a r b");
        assert!(loaded.text().starts_with("New"), "a new character finds the new world");
    }

    #[test]
    fn each_world_has_its_own_save_and_offers_the_others() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        let first = play_and_store(&folders, noisy_setup(1), BEGIN);
        play_and_store(&folders, noisy_setup(2), "a a Bo b a r");
        let mut game = play_and_store(&folders, small(), "c");
        assert_eq!(slots(&folders).len(), 2, "a game without a character stores nothing");
        let events = game.try_typing("Ada, level 1").unwrap();
        act_on(&folders, &mut game, &events).unwrap();
        game.press("b");
        assert_eq!((game.slot(), game.screen()), (first.slot(), first.screen()));
    }

    #[test]
    fn a_save_of_version_1_opens() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        write_with_folders(&folders.data.join(name("old")), ON_A_MAP.as_bytes()).unwrap();
        let mut game = resume(&folders, "old").unwrap().game;
        game.press("b");
        assert!(game.text().starts_with("Your Camp") && game.text().contains("You are a ghost"));
    }

    #[test]
    fn a_damaged_save_is_reported_and_kept() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        let path = folders.data.join(name(&small().slot()));
        for (old, new) in [
            (" hit_points: 0", " hit_points: 3"),
            ("row: 0,", "row: 18446744073709551615,"),
            ("rows: [[", "rows: [[999, "),
            ("kinds: [", "kinds: [\"lava\", "),
        ] {
            assert!(ON_A_MAP.contains(old), "{old}");
            let damaged = ON_A_MAP.replacen(old, new, 1);
            write_with_folders(&path, damaged.as_bytes()).unwrap();
            for setup in [small(), noisy_setup(1)] {
                assert!(open(&folders, setup, 1).faults.to_string().contains("is damaged"));
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        }
    }

    #[test]
    fn play_is_stored_beside_a_damaged_save_and_outlasts_its_removal() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        let path = folders.data.join(name(&small().slot()));
        write_with_folders(&path, b"oops").unwrap();
        play_and_store(&folders, small(), BEGIN);
        assert!(open(&folders, small(), 1).game.text().contains("Ada, level 1"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "oops");

        fs::remove_file(&path).unwrap();
        let mut game = open(&folders, small(), 1).game;
        assert!(game.text().contains("a character in another world of this name"));
        game.press("c");
        assert!(game.screen().choices[0].detail.starts_with("Small; saved "));
    }
}
