//! The next start offers what the user had.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable as _;

use super::Driver;
use crate::format::table;
use crate::model::exchange::{ExchangeCommand, Export};
use crate::model::picture::{PictureCommand, PictureUse};
use crate::model::{Command, PicturePlacing, TabCommand};

const ONE_TILE: &str = "1 1\nhills\n";

fn start_again(mut app: Driver) -> Driver {
    app.send(Command::quit());
    app.restart()
}

#[test]
fn the_last_tabs_come_back_in_order_with_their_views() {
    let mut app = Driver::new();
    app.open("a.map4x", ONE_TILE);
    app.open("b.map4x", format!("20 30\n{}", "ocean\n".repeat(600)));
    app.press(Modifiers::NONE, Key::Plus);
    app.press(Modifiers::SHIFT, Key::ArrowLeft);
    let place = app.tile(3, 4);
    app.send(TabCommand::Step(1));
    // The second time, the view of a tab that was never looked at must last too.
    for _ in 0..2 {
        app = start_again(app);
        assert!(app.shows("Last time you had a and b open."));
        app.click("Reopen the last tabs");
        assert_eq!(app.tabs(), ">a b");
    }
    app.send(TabCommand::Step(1));
    assert_eq!(app.tile(3, 4), place);
}

#[test]
fn the_users_own_maps_come_before_the_samples() {
    let mut app = Driver::new();
    app.write("Desktop/map4xfiles/alps.map4x", ONE_TILE);
    app.open("elsewhere/baltic.map4x", "1 1\nocean\n");
    let mut app = start_again(app);
    let places =
        ["Your map baltic", "Your map alps", "Sample duel"].map(|name| app.get_by_label(name).rect().min);
    assert!(places.is_sorted_by_key(|place| (place.y, place.x)), "{places:?}");
    app.click("Your map baltic");
    assert_eq!(app.first_terrain(), "ocean");
}

#[test]
fn a_traced_picture_stays_with_its_map_but_not_in_its_file() {
    let mut app = Driver::new();
    app.write("sketch.jpg", include_bytes!("../../../tests/fixtures/turned-photo.jpg"));
    app.open("a.map4x", ONE_TILE);
    let (id, placing) =
        (app.model().open().unwrap().id, PicturePlacing { scale: 150.0, ..Default::default() });
    app.send(PictureCommand::Read(app.path("sketch.jpg"), PictureUse::Trace(id)));
    app.send(PictureCommand::Place(id, placing));
    app.send(TabCommand::Close(id));
    for expected in [Some(placing), None] {
        app = start_again(app);
        app.click("Your map a");
        let open = app.model().open().unwrap();
        assert_eq!(open.tracing.as_ref().map(|picture| picture.placing), expected);
        app.send(PictureCommand::Trace(open.id, None));
    }
    assert_eq!(app.read("a.map4x"), ONE_TILE);
}

#[test]
fn the_export_dialog_starts_where_the_last_export_went() {
    let mut app = Driver::new();
    app.write("out/notes.txt", "");
    app.open("a.map4x", ONE_TILE);
    let export = || Export::new(table::writer_for("a.csv".as_ref()).unwrap());
    app.send(ExchangeCommand::ChooseExport(export()));
    app.browse_to("out/a.csv");
    app.send(ExchangeCommand::ChooseExport(export()));
    assert_eq!(app.model().browser.as_ref().unwrap().folder, app.path("out"));
}

#[test]
fn the_workspace_of_version_1_opens_and_a_map_that_is_gone_is_named() {
    let mut app = Driver::new();
    app.write("data/workspace.ron", include_str!("../../../tests/fixtures/workspace-1.ron"));
    let mut app = app.restart();
    assert_eq!(app.state().workspace.window.unwrap().size, [1500.0, 900.0]);
    app.click("Reopen the last tabs");
    assert_eq!((app.tabs().as_str(), app.state().tile_side()), (">duel cove", 48.0));
    assert!(app.shows("gone.map4x"));
}
