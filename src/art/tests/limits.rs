use super::art;
use crate::art::{Art, Sprite, svg};
use crate::base::Config;
use crate::world::TerrainId;
use crate::world::fixtures::classic;

fn picture(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1024 1024">{body}</svg>"#)
}

/// Ten levels of `element`, each of which holds ten `reference`s to the level below.
fn nested(element: &str, reference: &str) -> String {
    let level = |level: usize| {
        let parts = reference.replace('@', &format!("#n{}", level - 1)).repeat(10);
        format!(r#"<{element} id="n{level}">{parts}</{}>"#, element.split(' ').next().unwrap())
    };
    (1..=10).map(level).collect::<String>() + &reference.replace('@', "#n10")
}

#[test]
fn costly_pictures_are_refused_by_name_and_the_shipped_art_stands_in() {
    let filtered = |steps: &str| {
        picture(&format!(
            r#"<filter id="f">{steps}</filter><rect width="999" height="999" filter="url(#f)"/>"#
        ))
    };
    let pattern = r#"<pattern id="p" width="1024" height="1024"><rect width="90" height="90"/></pattern>
        <rect width="1024" height="1024" fill="url(#p)"/>"#;
    let cases = [
        (picture(pattern), "coats of paint"),
        (filtered(&r#"<feGaussianBlur stdDeviation="9"/>"#.repeat(99)), "coats of paint"),
        (filtered(r#"<feMorphology radius="500"/>"#), "coats of paint"),
        (filtered(r#"<feTurbulence baseFrequency="1" numOctaves="99999"/>"#), "coats of paint"),
        (picture(r#"<path d="M0 0H999" stroke="red" stroke-dasharray="0.002"/>"#), "coats of paint"),
        (picture(&r#"<rect width="999" height="999"/>"#.repeat(3000)), "coats of paint"),
        (picture(&nested("g", r#"<use href="@"/>"#)), "written out"),
        (picture(&nested("mask", r#"<rect width="9" height="9" mask="url(@)"/>"#)), "written out"),
        (picture(&nested("marker", r#"<path d="M0 0 1 1 2 2" marker-mid="url(@)"/>"#)), "written out"),
        (picture(&" ".repeat(1 << 20)), "1,048,576 bytes"),
        (r#"<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>"#.to_owned() + &picture("&b;"), "entities"),
    ];
    let waves = |art: &Art| art.render(Sprite::Terrain(TerrainId(4), 0), 9);
    let shipped = waves(&art(&classic()));
    for (text, cause) in cases {
        let (users, faults) = Art::new(&Config::with_file("art/terrains/waves-1.svg", &text), &classic());
        let said = faults.to_string();
        assert!(
            said.contains("waves-1.svg") && said.contains("too costly") && said.contains(cause),
            "{cause}: {said}"
        );
        assert_eq!(waves(&users), shipped);
    }
}

#[test]
fn ordinary_effects_and_every_shipped_picture_are_within_the_limits() {
    let body = r##"<pattern id="p" width="64" height="64" patternUnits="userSpaceOnUse"><rect width="9" height="9"/></pattern>
        <filter id="f"><feGaussianBlur stdDeviation="20"/><feOffset dx="9"/></filter>
        <rect id="r" width="999" height="999" fill="url(#p)" stroke="red" stroke-dasharray="9" filter="url(#f)"/>
        <use href="#r" opacity="0.5"/>"##;
    let text = r#"<!DOCTYPE svg [<!ENTITY ns "http://example.com/">]>"#.to_owned() + &picture(body);
    svg(&Config::with_file("art/a.svg", &text), "a", 8).unwrap();
    for file in Config::default().names("art/") {
        if let Some(name) = file.strip_suffix(".svg") {
            svg(&Config::default(), &name["art/".len()..], 1).unwrap();
        }
    }
}
