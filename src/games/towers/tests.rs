use eframe::egui::{
    Color32, Event, Key, Modifiers, PointerButton, Pos2, Shape, ViewportEvent, ViewportId, vec2,
};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::app::tests::Driver;
use crate::base::Config;
use crate::games::Game;
use crate::games::towers::rules::{self, Aim, Difficulty, Outcome, Speed, TowersConfig};
use crate::grid::{Position, Size};
use crate::platform::Folders;
use crate::world::Map;
use crate::world::fixtures::{classic, tile};

const STORED_SCORES: &str = include_str!("../../../tests/fixtures/towers-scores-1.ron");

fn start(mut driver: Driver) -> Driver {
    driver.menu("Play", "Towers");
    driver
}

fn game(driver: &Driver) -> &rules::Game {
    let Some(Game::Towers(running)) = driver.game() else { panic!("Towers is not running") };
    &running.session.game
}

fn cell(driver: &Driver, row: usize, column: usize) -> Pos2 {
    let board = driver.get_by_label("Board").rect();
    let side = board.width() / game(driver).board().size().columns as f32;
    board.min + vec2(column as f32 + 0.5, row as f32 + 0.5) * side
}

fn click_cell(driver: &mut Driver, row: usize, column: usize) {
    driver.click_at(cell(driver, row, column), PointerButton::Primary);
}

fn hover(driver: &mut Driver, row: usize, column: usize) {
    driver.hover_at(cell(driver, row, column));
    driver.settle();
}

fn press(driver: &mut Driver, keys: &[Key]) {
    keys.iter().for_each(|&key| driver.press(Modifiers::NONE, key));
}

fn is_disabled(driver: &Driver, label: &str) -> bool {
    driver.get_by_label(label).accesskit_node().is_disabled()
}

fn colour_of(driver: &Driver, words: &str) -> Color32 {
    let found = driver.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == words => Some(text.galley.job.sections[0].format.color),
        _ => None,
    });
    found.unwrap()
}

/// A path in one of the app's own folders.
fn own_file(driver: &Driver, choose: impl Fn(Folders) -> std::path::PathBuf, name: &str) -> String {
    choose(Folders::below(&driver.path(""))).join(name).to_string_lossy().into_owned()
}

fn scores_file(driver: &Driver) -> String {
    own_file(driver, |folders| folders.data, "towers-scores.ron")
}

/// The app with the user's own copy of the figures.
fn with_config(change: impl Fn(&str) -> String) -> Driver {
    let mut driver = Driver::new();
    let text = change(Config::default().file(TowersConfig::FILE).unwrap().text());
    driver.write(&own_file(&driver, |folders| folders.config, TowersConfig::FILE), text);
    driver.restart()
}

/// The app with a game of one life and one enemy.
fn short_game() -> Driver {
    with_config(|text| {
        let before_waves = text[..text.find("waves: [").unwrap()].replace("lives: 20", "lives: 1");
        format!(r#"{before_waves} waves: [[(ticks: 0, enemies: {{"simple": 1}})]])"#)
    })
}

fn win(driver: &mut Driver) {
    press(driver, &[Key::Num2]);
    click_cell(driver, 4, 2);
    driver.click("Next Wave");
    assert!(driver.shows("You won"));
}

#[test]
fn clicks_buy_upgrade_and_sell_and_prices_turn_red() {
    let mut driver = start(Driver::new());
    assert!(driver.shows("100 coins") && driver.shows("20 lives") && driver.shows("Wave 0 of 20"));
    let red = driver.ctx.global_style().visuals.error_fg_color;
    assert_ne!(colour_of(&driver, "80"), red);
    driver.click("Energy Tower, 50 coins");
    click_cell(&mut driver, 0, 3);
    assert!(driver.shows("Missile Tower, 80 coins, too dear"));
    assert_eq!(colour_of(&driver, "80"), red);

    click_cell(&mut driver, 0, 3);
    assert!(is_disabled(&driver, "Level 3, 40 coins"));
    driver.click("Level 2, 40 coins");
    assert!(driver.shows("Energy Tower, level 2") && is_disabled(&driver, "Level 2"));
    driver.click_at(cell(&driver, 0, 3), PointerButton::Secondary);
    assert_eq!((game(&driver).coins(), game(&driver).towers().len()), (82, 0));
}

#[test]
fn hovering_previews_a_placement_or_tells_why_it_is_illegal() {
    let mut driver = start(Driver::new());
    hover(&mut driver, 1, 3);
    assert!(driver.shows("The route grows by 2 cells"));
    hover(&mut driver, 1, 1);
    assert!(driver.shows("would cut off the keep"));
    click_cell(&mut driver, 1, 1);
    assert!(game(&driver).towers().is_empty());
    driver.event(Event::PointerGone);
    driver.settle();
    assert!(driver.shows("Click the board to build"));
}

#[test]
fn the_keyboard_alone_plays() {
    let mut driver = start(Driver::new());
    driver.event(Event::PointerGone);
    press(
        &mut driver,
        &[Key::Num4, Key::Num9, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::Enter, Key::U],
    );
    let tower = &game(&driver).towers()[&Position::new(2, 2)];
    assert_eq!((tower.kind().code.as_str(), tower.level()), ("energy", 2));
    press(&mut driver, &[Key::F, Key::N, Key::P, Key::Delete]);
    let game = game(&driver);
    assert_eq!(
        (game.speed(), game.score(), game.is_paused(), game.towers().len()),
        (Speed::Double, 5, true, 0)
    );
}

#[test]
fn time_stands_in_a_pause_and_behind_a_dialog_and_an_idle_board_rests() {
    let mut driver = start(Driver::new());
    assert!(driver.shows("1 × Grub"));
    for (stop, resume) in [(Key::Space, Key::Space), (Key::F1, Key::Escape)] {
        let lives = game(&driver).lives();
        driver.key_press(Key::N);
        press(&mut driver, &[stop]);
        assert!(driver.run_ok().is_some(), "nothing repaints");
        assert_eq!(game(&driver).lives(), lives);
        press(&mut driver, &[resume]);
        assert!(game(&driver).lives() < lives && driver.run_ok().is_some());
    }
}

#[test]
fn a_loss_disables_the_controls_until_a_new_game() {
    let mut driver = start(short_game());
    driver.click("Next Wave");
    assert!(driver.shows("You lost") && !driver.shows("Your name"));
    driver.click("Close");
    assert_eq!(game(&driver).outcome(), Some(Outcome::Lost));
    assert!(is_disabled(&driver, "Next Wave") && is_disabled(&driver, "Pause"));
    driver.menu("File", "New Game");
    assert!(!is_disabled(&driver, "Next Wave") && !is_disabled(&driver, "Pause"));
}

#[test]
fn a_new_game_asks_first_while_one_is_under_way() {
    let mut driver = start(Driver::new());
    driver.click("Next Wave");
    for (answer, wave) in [("Keep playing", 1), ("Start again", 0)] {
        driver.menu("File", "New Game");
        driver.click(answer);
        assert_eq!(game(&driver).wave(), wave);
    }
}

#[test]
fn every_way_out_asks_first() {
    let mut driver = start(Driver::new());
    driver.menu("File", "Exit");
    driver.click("Keep playing");
    driver.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    driver.settle();
    driver.click("Keep playing");
    driver.click("Back to the map");
    driver.click("Leave");
    assert!(driver.game().is_none());
}

#[test]
fn a_win_joins_the_stored_scores_and_outlives_the_app() {
    let mut driver = start(short_game());
    win(&mut driver);
    // Another window stores its scores while the name is being typed.
    driver.write(&scores_file(&driver), STORED_SCORES);
    driver.type_into("Your name", "Third \"one\"");
    press(&mut driver, &[Key::Enter]);
    assert!(driver.shows("Winner"));

    let mut driver = start(driver.restart());
    driver.menu("File", "High Scores");
    for words in ["Winner", "5,234", "Third \"one\""] {
        assert!(driver.shows(words), "{words}");
    }
    driver.click("Board and difficulty");
    driver.click("Map, row 10, column 20: Normal");
    assert!(driver.shows("Runner-up") && driver.shows("Wave 11") && !driver.shows("Winner"));
}

#[test]
fn damaged_or_newer_scores_are_reported_and_kept() {
    for (text, fault) in [("(version: 1, cont", "is damaged"), ("(version: 3)", "newer map4x")] {
        let mut driver = start(short_game());
        driver.write(&scores_file(&driver), text);
        win(&mut driver);
        driver.click("Save score");
        assert!(driver.shows(fault) && driver.shows("Anonymous"));
        assert_eq!(driver.read(&scores_file(&driver)), text);
    }
}

#[test]
fn faulty_figures_are_reported_and_new_towers_need_no_art() {
    let driver = start(with_config(|text| text.replace("pace: 12", "pace: 0")));
    assert!(driver.shows("expected 1 to 1000") && driver.game().is_none());

    let mut driver = start(with_config(|text| text.replace(r#"code: "energy""#, r#"code: "laser""#)));
    press(&mut driver, &[Key::Num4]);
    click_cell(&mut driver, 0, 3);
    assert_eq!(game(&driver).towers()[&Position::new(0, 3)].kind().code, "laser");
}

#[test]
fn defending_a_tile_plays_on_the_map_and_leaves_it_as_it_was() {
    let map = Map::filled(classic(), Size::new(14, 20), tile(&classic(), "hills"));
    let mut driver = Driver::with_map(&map);
    driver.click_at(driver.tile(7, 10), PointerButton::Secondary);
    driver.click("Play here");
    driver.click("Defend here");
    assert!(driver.shows("196 coins") && driver.shows("22 lives"));
    click_cell(&mut driver, 11, 15);
    assert!(game(&driver).towers().contains_key(&Position::new(11, 15)));
    driver.click("Back to the map");
    driver.click("Leave");
    assert_eq!(*driver.map(), map);
}

#[test]
fn a_score_whose_dialog_was_closed_can_still_be_entered_once() {
    let mut driver = start(short_game());
    win(&mut driver);
    press(&mut driver, &[Key::Escape]);
    driver.click("Back to the map");
    assert!(driver.shows("has not been entered"));
    driver.click("Keep playing");
    driver.press(Modifiers::COMMAND, Key::N);
    assert!(driver.shows("has not been entered"));
    driver.click("Cancel");
    driver.menu("File", "High Scores");
    driver.click("Add my score");
    driver.click("Save score");
    assert!(driver.read(&scores_file(&driver)).contains("Anonymous") && !driver.shows("Add my score"));
    driver.click("Close");
    driver.press(Modifiers::COMMAND, Key::N);
    assert_eq!(game(&driver).outcome(), None);
}

#[test]
fn a_low_window_shows_next_wave() {
    let mut driver = start(Driver::new());
    driver.set_size(vec2(640.0, 360.0));
    driver.settle();
    assert!(driver.get_by_label("Next Wave").rect().bottom() < 360.0);
}

#[test]
fn delete_sells_the_tower_that_the_panel_offers() {
    let mut driver = start(Driver::new());
    for column in [2, 4, 2] {
        click_cell(&mut driver, 0, column);
    }
    hover(&mut driver, 0, 4);
    press(&mut driver, &[Key::T]);
    assert_eq!(game(&driver).towers()[&Position::new(0, 2)].aim(), Aim::Last);
    press(&mut driver, &[Key::Delete]);
    assert_eq!(Vec::from_iter(game(&driver).towers().keys()), [&Position::new(0, 4)]);
}

#[test]
fn keys_meant_for_the_game_neither_type_a_name_nor_save_it() {
    let mut driver = start(short_game());
    press(&mut driver, &[Key::Num2]);
    click_cell(&mut driver, 4, 2);
    driver.key_press(Key::N);
    for _ in 0..20 {
        driver.key_press(Key::Enter);
        driver.event(Event::Text("n".to_owned()));
        driver.step();
    }
    assert_eq!(game(&driver).outcome(), Some(Outcome::Won));
    driver.settle();
    driver.click("Save score");
    assert!(driver.read(&scores_file(&driver)).contains("Anonymous"));
}

#[test]
fn unshifted_digits_work_on_a_french_keyboard() {
    let mut driver = start(Driver::new());
    let (key, physical_key) = (Key::Quote, Some(Key::Num4));
    driver.event(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers: Modifiers::NONE });
    driver.settle();
    click_cell(&mut driver, 0, 3);
    assert_eq!(game(&driver).towers()[&Position::new(0, 3)].kind().code, "energy");
}

#[test]
fn a_massacre_shows_few_labels_that_add_up() {
    let mut effects = Vec::new();
    for step in 0..100_u8 {
        let at = rules::Point { x: f32::from(step % 16), y: f32::from(step % 12) };
        super::effect::VisualEffect::add(&mut effects, rules::Event::Killed { at, coins: 2 });
    }
    let coins = effects
        .iter()
        .map(|effect| if let rules::Event::Killed { coins, .. } = effect.event { coins } else { 0 });
    assert_eq!((effects.len(), coins.sum::<u32>()), (3, 200));
}

fn save_file(driver: &Driver) -> String {
    own_file(driver, |folders| folders.data, "towers/classic.ron")
}

#[test]
fn a_game_is_saved_on_leaving_and_resumed_or_replaced() {
    let mut driver = start(Driver::new());
    driver.click("Brutal");
    click_cell(&mut driver, 0, 3);
    driver.key_press(Key::N);
    press(&mut driver, &[Key::P]);
    let left = game(&driver).save();
    driver.click("Back to the map");
    driver.click("Leave");

    let mut driver = start(driver.restart());
    assert!(driver.shows("Brutal: wave 1, 1 tower"));
    driver.click("Continue");
    assert!(game(&driver).save() == left && driver.shows("Paused"));

    let mut driver = start(driver.restart());
    driver.click("New game");
    assert!(!start(driver.restart()).shows("saved game"));
}

#[test]
fn another_windows_save_is_replaced_only_on_request() {
    let mut first = start(Driver::new());
    let mut second = start(first.sibling());
    for (driver, column) in [(&mut second, 2), (&mut first, 4)] {
        click_cell(driver, 0, column);
        driver.press(Modifiers::COMMAND, Key::S);
    }
    assert!(first.shows("another copy") && first.read(&save_file(&first)).contains("column: 2"));
    first.click("Replace it with this one");
    assert!(!first.shows("Not being saved") && first.read(&save_file(&first)).contains("column: 4"));
}

#[test]
fn a_stored_save_and_stored_scores_open_and_an_unfit_save_is_kept() {
    const SAVE: &str = include_str!("../../../tests/fixtures/towers-save-1.ron");
    let mut driver = Driver::new();
    driver.write(&save_file(&driver), SAVE);
    driver.write(&scores_file(&driver), include_str!("../../../tests/fixtures/towers-scores-2.ron"));
    let mut driver = start(driver);
    driver.click("Continue");
    assert!(game(&driver).mode().difficulty == Difficulty::Hard && !game(&driver).enemies().is_empty());
    driver.menu("File", "High Scores");
    assert!(driver.shows("Veteran"));

    let unfit = SAVE.replace("missile", "catapult");
    driver.write(&save_file(&driver), &unfit);
    let mut driver = start(driver.restart());
    click_cell(&mut driver, 0, 3);
    driver.click("Not being saved…");
    assert!(driver.shows("catapult") && driver.read(&save_file(&driver)) == unfit);
}
