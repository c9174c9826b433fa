use super::*;
use crate::grid::Position;
use crate::world::{About, Marker, Markers, Team};

fn at(row: usize, column: usize, text: &str) -> Marker {
    Marker::new(Position::new(row, column), text)
}

fn objects(layer: &str, objects: &str) -> (Markers, Vec<String>) {
    let (map, warnings) =
        warned(&file(&format!("{}<objectgroup {layer}>{objects}</objectgroup>", csv("Ground", "1,1"))));
    (Markers::clone(map.markers()), warnings)
}

#[test]
fn all_markers_come_back_in_order_and_as_text() {
    let markup = r#"</text> "a" & <b> & 'ç' ]]> &amp;"#;
    let markers = Markers {
        starts: vec![at(6, 12, markup), at(0, 0, ""), at(3, 1, "Red  Hand")],
        labels: vec![at(0, 0, markup), at(6, 12, "x"), at(6, 12, &"long ".repeat(40))],
        teams: vec![Team::new(vec![1], ""), Team::new(vec![0, 2], "3: <Kings>")],
        pinned: vec![2],
        about: About::new(markup, "A\nB", "One\n\n<Two>"),
        verdict: Some("even".to_owned()),
        ..Markers::default()
    };
    let map = noise(&classic(), Size::new(7, 13), 1).with_markers(markers);
    assert_eq!(read_with(&exported(&map), &[classic()]), Ok((map, Report::default())));
}

#[test]
fn an_object_of_any_shape_marks_the_tile_under_its_middle() {
    for (layer, shape) in [
        ("", r#"x="32" y="0""#),
        ("", r#"x="20" y="-4" width="32" height="16""#),
        ("", r#"gid="1" x="32" y="16" width="32" height="16""#),
        ("", r#"x="64" y="16" width="32" height="16" rotation="180""#),
        (r#"offsetx="30""#, r#"x="5.5" y="5""#),
    ] {
        let (markers, warnings) = objects(layer, &format!(r#"<object class="Start" name="Red" {shape}/>"#));
        assert_eq!((markers.starts, warnings), (vec![at(0, 1, "Red")], vec![]), "{shape}");
    }
}

#[test]
fn an_object_added_to_our_layer_needs_no_type() {
    let added = "<object x='40' y='1'><point/></object><object x='1' y='1'><text>Two\nlines</text></object>";
    let (markers, _) = objects(r#"name="Markers""#, added);
    assert_eq!((markers.starts, markers.labels), (vec![at(0, 1, "")], vec![at(0, 0, "Two lines")]));
    let (markers, warnings) = objects(r#"name="Notes""#, added);
    assert_eq!(markers.count(), 0);
    assert!(warnings[0].starts_with(r#"layer "Notes" has 2 objects left out"#), "{warnings:?}");
}

#[test]
fn a_marker_that_cannot_be_is_left_out_by_name() {
    let all = r#"<object name="A"/><object name="B" x="9"/><object name="C" x="-1"/><object type="label"/>"#;
    let (markers, warnings) = objects(r#"name="Markers""#, all);
    assert_eq!(markers.count(), 1);
    assert_eq!(
        warnings,
        [
            r#"the start "B" is on an earlier start's tile, at row 1, column 1, and is left out"#,
            r#"the start "C" is off the map, and is left out"#,
            r#"the label "" has no text, and is left out"#
        ]
    );
}

#[test]
fn an_object_takes_from_its_template_and_its_tileset() {
    for object in [
        r#"<object template="parts/start.tx" x="32" y="0"/>"#,
        r#"<object template="start.tj" x="20" y="0"/>"#,
        r#"<object name="Red" gid="10" x="32" y="0" width="32" height="16"/>"#,
        r#"<object name="Red" type="start" x="0" y="0"><polygon points="0,0 90,0 90,16"/></object>"#,
    ] {
        let flag = r#"<tileset firstgid="10" source="parts/flag.tsx"/>"#;
        let (map, warnings) =
            warned(&file(&format!("{flag}{}<objectgroup>{object}</objectgroup>", csv("Ground", "1,1"))));
        assert_eq!((&map.markers().starts, warnings), (&vec![at(0, 1, "Red")], vec![]), "{object}");
    }
    let (_, warnings) = objects(r#"name="Markers""#, r#"<object template="gone.tx"/>"#);
    assert_eq!(
        warnings,
        [r#"this object may be misread, as it needs the template "gone.tx": there is no such file"#]
    );
}
