use super::{after, drawn, select};
use crate::editor::{Clip, Edit};
use crate::generator::Symmetry;
use crate::grid::{Cell, Transform};
use crate::world::Rules;
use crate::world::fixtures::{coin, custom};

const BLANK: &str = ".... .... ....";

fn copied(picture: &str, shape: &str) -> Clip {
    Clip::copy(&drawn(picture), &select(shape)).unwrap()
}

fn paste(clip: &Clip, centre: (isize, isize), symmetry: Symmetry) -> Edit {
    Edit::Paste { clip: clip.clone(), centre: Cell::new(centre.0, centre.1), symmetry }
}

#[test]
fn a_clip_is_pasted_about_its_middle_and_may_hang_over_any_edge() {
    let clip = copied("ghm ooo mhg", "### ### ###");
    for (centre, expected) in [
        ((1, 2), ".ghm .ooo .mhg"),
        ((0, 0), "oo.. hg.. ...."),
        ((-1, -1), "g... .... ...."),
        ((3, 4), ".... .... ...g"),
        ((1, -2), BLANK),
    ] {
        assert_eq!(after(BLANK, &paste(&clip, centre, Symmetry::None)), expected);
    }
}

#[test]
fn only_the_shape_or_only_its_land_is_put_down() {
    let clip = copied("mgom mhgm", ".##. .#..");
    assert_eq!(after(BLANK, &paste(&clip, (0, 0), Symmetry::None)), "go.. h... ....");
    assert_eq!(after(BLANK, &paste(&clip.land().unwrap(), (0, 0), Symmetry::None)), "g... h... ....");
    assert_eq!(copied("og", "#.").land(), None);
}

#[test]
fn a_clip_turns_with_its_shape() {
    let clip = copied("ghm ooo", "### #..").transformed(Transform::Clockwise);
    assert_eq!(after(BLANK, &paste(&clip, (1, 0), Symmetry::None)), "og.. .h.. .m..");
}

#[test]
fn a_paste_is_mirrored_and_its_own_side_wins_an_overlap() {
    let clip = copied("ghm", "###");
    assert_eq!(after(".......", &paste(&clip, (0, 1), Symmetry::LeftRight)), "ghm.mhg");
    assert_eq!(after("....", &paste(&clip, (0, 1), Symmetry::LeftRight)), "ghhg");
    assert_eq!(after("....", &paste(&clip, (0, 2), Symmetry::LeftRight)), "mhhm");
    assert_eq!(
        after(".... .... .... ....", &paste(&clip, (0, 1), Symmetry::QuarterTurns)),
        "ghmg m..h h..m gmhg"
    );
}

#[test]
fn a_clip_keeps_its_shape_as_text_and_needs_only_the_codes_inside_it() {
    let clip = copied("ho mh", "#. ##");
    let text = clip.to_text().unwrap();
    assert_eq!(text, "2 2\nhills\nocean # not selected\nmountain\nhills\n");
    assert_eq!(Clip::from_text(&text.replace('\n', "\r\n"), &Rules::built_in()).as_ref(), Some(&clip));
    assert_eq!(clip.with_rules(&coin()).unwrap().shape(), clip.shape());
    let twins = copied("ho", "##").with_rules(&coin()).unwrap();
    assert_eq!(twins.to_text().unwrap(), "1 2\nhills\nwater\n");
    assert!(copied("ho", "##").with_rules(&custom()).is_err());
}
