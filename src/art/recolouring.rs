//! Makes a picture that was drawn to go with one colour go with another.

use super::colour::{self, BLACK, Colour, WHITE};

/// The SVG `text` with each `#rrggbb` moved as `from` moves to `to`. Black and white stay, and so does the shading.
pub fn recoloured(text: &str, from: Colour, to: Colour) -> String {
    let mut parts = text.split('#');
    let mut changed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_link = changed.ends_with('(') || changed.ends_with("href=\"");
        let found =
            part.get(..6).filter(|_| !is_link).and_then(|digits| colour::parse(&format!("#{digits}")));
        match found {
            Some(old) => changed.extend([&colour::hex(moved(old, from, to)), &part[6..]]),
            None => changed.extend(["#", part]),
        }
    }
    changed
}

fn moved(old: Colour, from: Colour, to: Colour) -> Colour {
    let (lightness, middle) = (colour::lightness(old), colour::lightness(from).clamp(0.01, 0.99));
    let (end, share) = if lightness < middle {
        (BLACK, 1.0 - lightness / middle)
    } else {
        (WHITE, (lightness - middle) / (1.0 - middle))
    };
    let [before, after] = [from, to].map(|base| colour::mix(base, end, share));
    std::array::from_fn(|at| {
        (i16::from(old[at]) + i16::from(after[at]) - i16::from(before[at])).clamp(0, 255) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_colour_is_replaced_and_white_black_and_links_stay() {
        let text = |main: &str| format!(r##"fill="{main}" a="#ffffff" b="#000000" c="url(#facade)" d="#é""##);
        assert_eq!(recoloured(&text("#408040"), [64, 128, 64], [200, 0, 16]), text("#c80010"));
    }
}
