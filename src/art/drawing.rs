use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree};

use super::Picture;
use crate::base::{Config, Report};

/// How deeply an SVG file may nest. Drawing recurses, on threads with small stacks.
const DEEPEST: u32 = 64;

/// Renders the square SVG file `config/art/{name}.svg`, `side` pixels wide.
pub fn svg(config: &Config, name: &str, side: usize) -> Result<Picture, Report> {
    let mut picture = Picture::clear(side, side);
    Drawing::load(config, name)?.draw_on(&mut picture);
    Ok(picture)
}

/// A parsed SVG picture.
#[derive(Debug)]
pub struct Drawing(Tree);

impl Drawing {
    /// The name in the configuration of the picture called `name`.
    pub fn file_name(name: &str) -> String {
        format!("art/{name}.svg")
    }

    /// Reads the picture called `name`.
    pub fn load(config: &Config, name: &str) -> Result<Self, Report> {
        let file = config.file(&Self::file_name(name))?;
        Self::parse(file.text()).map_err(|error| {
            let problem = file.error(format!("is not a usable SVG picture: {error}"));
            match error {
                usvg::Error::ParsingFailed(error) => {
                    problem.at(error.pos().row as usize, error.pos().col as usize).into()
                }
                _ => problem.into(),
            }
        })
    }

    /// Reads SVG text. Its `<image>` elements are left out, so that it can name no other file.
    pub fn parse(text: &str) -> Result<Self, usvg::Error> {
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let options = Options { max_depth: DEEPEST, ..Options::default() };
        Tree::from_str(text, &options, &Resolvers { image_href }).map(Self)
    }

    /// Draws over the whole of `picture`.
    pub fn draw_on(&self, picture: &mut Picture) {
        let (width, height) = (picture.width as u32, picture.height as u32);
        let size = self.0.size();
        let stretch = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        if let Some(mut canvas) = PixmapMut::from_bytes(picture.pixels.as_flattened_mut(), width, height) {
            resvg::render(&self.0, stretch, &mut canvas);
        }
    }
}
