//! The saves of the role-playing game: a file for each world, shared by the console and the window.

use crate::base::{Chance, Config, Problem, Report};
use crate::games::rpg::rules::{Event, Game, Save, Setup, WildsConfig};
use crate::games::save_slot::SaveSlot;
use crate::platform::{Folders, Store, Stored};
use crate::world::Site;

const FOLDER: &str = "rpg";

impl Stored for Save {
    /// Version 1 reads as it is: all that it lacks has a default.
    const VERSION: u32 = 2;
}

/// A game at its main menu, and what was wrong on the way there without stopping it.
pub struct Opened {
    pub game: Game,
    pub file: SaveFile,
    pub faults: Report,
}

/// The slot of one game. As the main menu lists every save, a game whose slot is taken goes on in a new one.
pub struct SaveFile {
    folders: Folders,
    pub slot: SaveSlot<Save>,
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
            self.slot = opened.file.slot;
        }
        Ok(())
    }

    /// Takes up what another copy has saved while `game` waited at its main menu.
    pub fn catch_up(&mut self, game: &mut Game) {
        if game.is_idle()
            && self.slot.is_taken()
            && let Ok(Some(save)) = self.slot.load()
        {
            game.take_up(save);
        }
    }

    /// Stores `game`, unless it is stored already or has no character.
    pub fn store(&mut self, game: &mut Game) -> Result<(), Report> {
        let Some(save) = game.unsaved() else { return Ok(()) };
        if self.slot.is_taken() {
            let (name, slot, _) = first_slot(&self.folders, game.slot(), "-copy", Option::is_none);
            (self.slot, self.has_moved) = (slot, true);
            game.store_as(&name);
            offer_other_saves(&self.folders, game);
        }
        self.slot.keep(&save).inspect(|()| game.mark_saved())
    }

    /// Word that the game has moved to a new file, once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        std::mem::take(&mut self.has_moved).then_some(
            "Another copy of map4x, or another program, has written this world's save. That file is kept, and your \
             game is now saved beside it. Next time, look under Saved Games in the main menu.",
        )
    }
}

/// The game in `setup`'s world, with its saved character if there is one.
///
/// A save that cannot be read is kept, and play is stored beside it.
fn open(folders: &Folders, setup: Setup, seed: u64) -> Opened {
    let (name, slot, save) = first_slot(folders, &setup.slot(), "-new", |_| true);
    let mut game = Game::new(setup, seed, save);
    game.store_as(&name);
    opened(folders, game, slot)
}

/// The first slot that can be read and whose save is `wanted`, of `name` with `ending` added ever more often.
fn first_slot(
    folders: &Folders,
    name: &str,
    ending: &str,
    wanted: fn(&Option<Save>) -> bool,
) -> (String, SaveSlot<Save>, Option<Save>) {
    let mut name = name.to_owned();
    loop {
        let mut slot = SaveSlot::new(folders, &self::name(&name));
        match slot.load() {
            Ok(save) if wanted(&save) => return (name, slot, save),
            _ => name.push_str(ending),
        }
    }
}

/// The game that is stored as `slot`.
fn resume(folders: &Folders, slot: &str) -> Result<Opened, Report> {
    let gone = || Problem::error("is no longer there").in_file(folders.data.join(name(slot)).display());
    let mut file = SaveSlot::new(folders, &name(slot));
    let save = file.load()?.ok_or_else(gone)?;
    Ok(opened(folders, Game::resume(slot, Chance::fresh_seed(), save), file))
}

/// The latest save that opens, for when `faults` in the configuration rule out a new world.
fn resume_despite(folders: &Folders, mut faults: Report) -> Result<Opened, Report> {
    let saves = Store::<Save>::all(folders, FOLDER, &mut Report::default());
    let Some(opened) = saves.iter().find_map(|listed| resume(folders, &listed.name).ok()) else {
        return Err(faults);
    };
    faults.push(Problem::warning("until that is mended, only saved games can be played"));
    faults.append(opened.faults);
    Ok(Opened { faults, ..opened })
}

fn opened(folders: &Folders, mut game: Game, slot: SaveSlot<Save>) -> Opened {
    let faults = offer_other_saves(folders, &mut game);
    Opened { game, file: SaveFile { folders: folders.clone(), slot, has_moved: false }, faults }
}

/// Lists the other saves in the main menu of `game`, and gives the faults of those that cannot be read.
fn offer_other_saves(folders: &Folders, game: &mut Game) -> Report {
    let mut faults = Report::default();
    let others = Store::<Save>::all(folders, FOLDER, &mut faults)
        .into_iter()
        .filter(|listed| listed.name != game.slot());
    game.offer_saves(others.map(|listed| listed.content.listing(&listed.name, listed.age)).collect());
    faults
}

fn name(slot: &str) -> String {
    format!("{FOLDER}/{slot}.ron")
}

#[cfg(test)]
mod tests {
    use std::fs;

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
        assert_eq!(
            folders.data.join(FOLDER).read_dir().unwrap().count(),
            2,
            "a game without a character stores nothing"
        );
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
        assert_eq!((folders.data.join(FOLDER).read_dir().unwrap().count(), file.take_notice()), (1, None));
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
