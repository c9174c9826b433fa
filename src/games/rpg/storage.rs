//! The saves of the role-playing game: a file for each world, shared by the console and the window.

use std::fs;
use std::time::{Duration, SystemTime};

use crate::base::{Chance, Config, Problem, Report};
use crate::games::Site;
use crate::games::rpg::rules::{Event, Game, Save, Setup, WildsConfig};
use crate::platform::{Folders, Store, Stored};

const FOLDER: &str = "rpg";

impl Stored for Save {
    /// Version 1 reads as it is: all that it lacks has a default.
    const VERSION: u32 = 2;
}

/// A game at its main menu, and what was wrong on the way there without stopping it.
#[derive(Debug)]
pub struct Opened {
    pub game: Game,
    pub file: SaveFile,
    pub faults: Report,
}

/// Where one game is stored. It never replaces what another copy of the program has saved there.
#[derive(Debug)]
pub struct SaveFile {
    folders: Folders,
    store: Store<Save>,
    has_moved: bool,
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

impl SaveFile {
    /// Stores `game` if one of its latest `events` calls for that, and replaces it if one asks for another save.
    pub fn act_on(&mut self, game: &mut Game, events: &[Event]) -> Result<(), Report> {
        if events.iter().any(Event::is_checkpoint) {
            self.store(game)?;
        }
        if let [Event::ContinueWanted(slot)] = events {
            let opened = resume(&self.folders, slot)?;
            *game = opened.game;
            self.store = opened.file.store;
        }
        Ok(())
    }

    /// Takes up what another copy has saved while `game` waited at its main menu.
    pub fn catch_up(&self, game: &mut Game) {
        if game.is_idle()
            && self.store.has_changed()
            && let Ok(Some(save)) = self.store.load()
        {
            game.take_up(save);
        }
    }

    /// Stores `game`, unless it is stored already or has no character. If another copy has saved in its file,
    /// it moves to a new one.
    pub fn store(&mut self, game: &mut Game) -> Result<(), Report> {
        let Some(save) = game.unsaved() else { return Ok(()) };
        if let Err(report) = self.store.save(&save) {
            if !self.store.has_changed() || file(&self.folders, game.slot()).load().is_err() {
                return Err(report);
            }
            self.move_beside(game, &save)?;
        }
        game.mark_saved();
        Ok(())
    }

    fn move_beside(&mut self, game: &mut Game, save: &Save) -> Result<(), Report> {
        let mut slot = game.slot().to_owned();
        while self.folders.data.join(name(&slot)).exists() {
            slot.push_str("-copy");
        }
        let store = file(&self.folders, &slot);
        store.save(save)?;
        self.store = store;
        self.has_moved = true;
        game.store_as(&slot);
        offer_other_saves(&self.folders, game);
        Ok(())
    }

    /// Word that the game has moved to a new file, once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        std::mem::take(&mut self.has_moved).then_some(
            "Another copy of map4x has saved in this world meanwhile. Its game is kept, and yours is now saved \
             beside it. Next time, look for yours under Saved Games in the main menu.",
        )
    }
}

/// The game in `setup`'s world, with its saved character if there is one.
///
/// A save that cannot be read is kept, and play is stored beside it.
fn open(folders: &Folders, setup: Setup, seed: u64) -> Opened {
    let mut slot = setup.slot();
    loop {
        let store = file(folders, &slot);
        if let Ok(save) = store.load() {
            let mut game = Game::new(setup, seed, save);
            game.store_as(&slot);
            return opened(folders, game, store);
        }
        slot.push_str("-new");
    }
}

/// The game that is stored as `slot`.
fn resume(folders: &Folders, slot: &str) -> Result<Opened, Report> {
    let gone = || Problem::error("is no longer there").in_file(folders.data.join(name(slot)).display());
    let store = file(folders, slot);
    let save = store.load()?.ok_or_else(gone)?;
    Ok(opened(folders, Game::resume(slot, Chance::fresh_seed(), save), store))
}

/// The latest save that opens, for when `faults` in the configuration rule out a new world.
fn resume_despite(folders: &Folders, mut faults: Report) -> Result<Opened, Report> {
    let Some(opened) = slots(folders).iter().find_map(|(_, slot)| resume(folders, slot).ok()) else {
        return Err(faults);
    };
    faults.push(Problem::warning("until that is mended, only saved games can be played"));
    faults.append(opened.faults);
    Ok(Opened { faults, ..opened })
}

fn opened(folders: &Folders, mut game: Game, store: Store<Save>) -> Opened {
    let faults = offer_other_saves(folders, &mut game);
    Opened { game, file: SaveFile { folders: folders.clone(), store, has_moved: false }, faults }
}

/// Lists the other saves in the main menu of `game`, and gives the faults of those that cannot be read.
fn offer_other_saves(folders: &Folders, game: &mut Game) -> Report {
    let (mut others, mut faults) = (Vec::new(), Report::default());
    for (age, slot) in slots(folders).iter().filter(|(_, slot)| slot != game.slot()) {
        match file(folders, slot).load() {
            Ok(save) => others.extend(save.map(|save| save.listing(slot, *age))),
            Err(report) => faults.append(report),
        }
    }
    game.offer_saves(others);
    faults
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
        let Opened { mut game, mut file, .. } = open(folders, setup, 1);
        game.press(keys);
        file.store(&mut game).unwrap();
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
        play_and_store(&folders, small(), "c");
        let Opened { mut game, mut file, .. } = open(&folders, small(), 1);
        game.press("c");
        assert_eq!(slots(&folders).len(), 2, "a game without a character stores nothing");
        let events = game.try_typing("Ada, level 1").unwrap();
        file.act_on(&mut game, &events).unwrap();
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
        game.press("g1 b");
        assert!(game.text().starts_with("Fighting"));
    }

    #[test]
    fn a_save_of_version_2_opens() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        let save = include_bytes!("../../../tests/fixtures/rpg-save-2.ron");
        write_with_folders(&folders.data.join(name("old")), save).unwrap();
        let mut game = resume(&folders, "old").unwrap().game;
        game.press("b c");
        assert!(game.text().ends_with("So Far: 2 turns and no deaths"), "{}", game.text());
    }

    #[test]
    fn a_copy_that_waited_at_the_menu_goes_on_from_the_others_save() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        play_and_store(&folders, small(), BEGIN);
        let Opened { mut game, mut file, .. } = open(&folders, small(), 1);
        play_and_store(&folders, small(), "b e");
        file.catch_up(&mut game);
        game.press("b q");
        file.store(&mut game).unwrap();
        assert_eq!((slots(&folders).len(), file.take_notice()), (1, None));
        assert!(play_and_store(&folders, small(), "b").text().starts_with("Bank"));
    }

    #[test]
    fn two_copies_that_play_at_once_both_keep_their_game() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::below(home.path());
        play_and_store(&folders, small(), BEGIN);
        let Opened { mut game, mut file, .. } = open(&folders, small(), 1);
        game.press("b");
        play_and_store(&folders, small(), "b e");
        for (key, is_told) in [("1", true), ("d", false), ("w", false)] {
            file.catch_up(&mut game);
            game.press(key);
            file.store(&mut game).unwrap();
            assert_eq!(file.take_notice().is_some(), is_told);
        }
        assert!(play_and_store(&folders, small(), "b").text().starts_with("Bank"));
        let mut beside = resume(&folders, game.slot()).unwrap().game;
        beside.press("b");
        assert!(beside.text().starts_with("Shop"));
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
