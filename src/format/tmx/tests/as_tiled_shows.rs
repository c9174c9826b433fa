//! An import gives what Tiled shows, or says what it left out.

use super::*;

fn with(layer: String, attributes: &str) -> String {
    layer.replacen("<layer ", &format!("<layer {attributes} "), 1)
}

/// A second tileset, whose tiles are numbered from 10.
fn tileset(properties: &[&str]) -> String {
    let tile = |(id, own)| format!(r#"<tile id="{id}"><properties>{own}</properties></tile>"#);
    format!(
        r#"<tileset firstgid="10" name="own">{}</tileset>"#,
        String::from_iter(properties.iter().enumerate().map(tile))
    )
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}" value="{value}"/>"#)
}

#[track_caller]
fn gives(text: &str, tiles: [&str; 2], expected: &[&str]) {
    let (read, warnings) = warned(text);
    assert_eq!(read, map(&classic(), 2, &tiles));
    assert_eq!(warnings, expected);
}

#[test]
fn a_moved_layer_is_read_where_it_is_drawn() {
    let ore = |attributes| csv("Ground", "1,1") + &with(csv("Ore", "3,0"), attributes);
    let moved = ["hills", "hills metals"];
    gives(&file(&ore(r#"offsetx="32""#)), moved, &[]);
    gives(&file(&ore(r#"x="1""#)), moved, &[]);
    gives(&file(&ore(r#"offsetx="16" offsety="8""#)).replace("orthogonal", "isometric"), moved, &[]);
    let grouped = format!(r#"<group offsetx="64">{}</group>"#, with(csv("Ore", "3,0"), r#"offsetx="-32""#));
    gives(&file(&(csv("Ground", "1,1") + &grouped)), moved, &[]);
    gives(
        &file(&ore(r#"offsetx="20.5""#)),
        moved,
        &[r#"layer "Ore" has an offset that is no whole number of tiles; it is read as 1 right and 0 down"#],
    );
    gives(
        &file(&ore(r#"offsety="-1e300""#)),
        ["hills", "hills"],
        &[r#"layer "Ore" has 1 tile left out: moved off the map by its offset"#],
    );
    assert!(refusal(&file(&ore(r#"offsetx="NaN""#))).contains(r#"offsetx is "NaN""#));
}

#[test]
fn a_map_that_is_moved_whole_stays_whole() {
    let group = format!(r#"<group offsetx="70">{}{}</group>"#, csv("Ground", "1,2"), csv("Ore", "3,0"));
    gives(&file(&group), ["hills metals", "ocean"], &[]);
}

#[test]
fn visible_terrain_wins_over_hidden_and_hidden_resources_count() {
    let left_out = [r#"layer "Draft" has 1 tile left out: hidden, where another layer has terrain"#];
    for draft in [
        with(csv("Draft", "2,2"), r#"visible="0""#),
        with(csv("Draft", "2,2"), r#"opacity="0""#),
        format!(r#"<group visible="0">{}</group>"#, csv("Draft", "2,2")),
    ] {
        let layers = csv("Ground", "1,0") + &draft + &with(csv("Ore", "3,0"), r#"visible="0""#);
        gives(&file(&layers), ["hills metals", "ocean"], &left_out);
    }
}

#[test]
fn hidden_decoration_is_left_out() {
    gives(
        &file(&(csv("Ground", "1,2") + &with(csv("Walls", "9,9"), r#"visible="0""#))),
        ["hills", "ocean"],
        &[r#"layer "Walls" has 2 tiles left out: hidden, and with no terrain or resource"#],
    );
}

#[test]
fn a_tile_may_give_its_codes_in_any_of_tileds_ways() {
    let hills = property("terrain", "hills");
    for (own, tile) in [
        (hills.clone() + &property("resource", "metals"), "hills metals"),
        (hills.clone() + &property("resource", ""), "hills"),
        (property("Terrain", " Hills") + &property("resources", "metals,luxury"), "hills metals luxury"),
        (
            format!(r#"<property name="cell" type="class"><properties>{hills}</properties></property>"#),
            "hills",
        ),
        (
            hills.clone()
                + r#"<property name="resources" type="list"><item value="metals"/><item value="luxury"/></property>"#,
            "hills metals luxury",
        ),
        (hills.clone() + "<property name=\"resource\">metals\nplants</property>", "hills metals plants"),
    ] {
        gives(&file(&(tileset(&[&own]) + &csv("Ground", "10,2"))), [tile, "ocean"], &[]);
    }
    let ore = tileset(&[&(property("terrain", "") + &property("resource", "metals"))]);
    gives(&file(&(ore + &csv("Ground", "1,2") + &csv("Ore", "10,0"))), ["hills metals", "ocean"], &[]);
    let json = r#"<tileset firstgid="10" source="tiles.tsj"/>"#;
    gives(&file(&(json.to_owned() + &csv("Ground", "12,11"))), ["hills luxury", "ocean"], &[]);
    gives(&file(&(json.to_owned() + &csv("Ground", "13,11"))), ["hills metals luxury", "ocean"], &[]);
}

#[test]
fn a_covered_tile_takes_its_resources_with_it() {
    let mine = tileset(&[&(property("terrain", "hills") + &property("resource", "metals"))]);
    gives(
        &file(&(mine + &csv("Ground", "10,10") + &csv("Flood", "0,2"))),
        ["hills metals", "ocean"],
        &[r#"layer "Ground" has 1 tile left out: under other terrain"#],
    );
}

#[test]
fn a_missing_tileset_matters_only_if_it_is_used() {
    let gone = r#"<tileset firstgid="10" source="gone.tsx"/>"#;
    gives(&file(&(gone.to_owned() + &csv("Ground", "1,2"))), ["hills", "ocean"], &[]);
    let message = refusal(&file(&(gone.to_owned() + &csv("Ground", "10,11"))));
    assert!(
        message.ends_with(r#"and 1 more cell: the tileset "gone.tsx": there is no such file"#),
        "{message}"
    );
}

#[test]
fn unmarked_tiles_are_listed_once_with_the_way_to_mark_them() {
    let layers = tileset(&[]) + &csv("Ground", "11,10") + &csv("Rocks", "17,12") + &csv("Trees", "10,10");
    let message = refusal(&file(&layers));
    assert_eq!(message.lines().count(), 1, "{message}");
    for part in
        [r#"5 more cells: the tileset "own""#, "the 4 tiles with the IDs 0-2 and 7", r#""terrain" (desert,"#]
    {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn custom_properties_are_named_as_left_out() {
    let own = tileset(&[&(property("terrain", "hills") + &property("cost", "2"))]);
    let text =
        file(&format!("<properties>{}</properties>{own}{}", property("music", "I"), csv("Ground", "10,2")));
    gives(&text, ["hills", "ocean"], &[r#"custom properties are left out: "music" and "cost""#]);
}

#[test]
fn every_cell_of_our_tilesets_picture_is_a_tile_with_a_code() {
    for count in 0..20 {
        let extra = String::from_iter((0..count).map(|number| format!(r#"(code: "r{number}"),"#)));
        let rules: Arc<Rules> =
            Arc::new(CUSTOM.replace("resources: [", &format!("resources: [{extra}")).parse().unwrap());
        for rules in [&rules, &classic()] {
            let art = Art::new(&Config::default(), rules).0;
            let map = noise(rules, Size::new(1, 1), 1);
            let tileset = Tileset::new(&map, &art, 1).unwrap();
            let (width, height) = tileset.dimensions();
            assert_eq!(width * height, tileset.properties().count());
        }
    }
}
