use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree, roxmltree};

use super::Picture;
use super::cost::{self, TooCostly};
use crate::base::{Config, Report};

/// Why SVG text is not drawn.
#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("is not a usable SVG picture: {0}")]
    Xml(#[from] roxmltree::Error),
    #[error("is not a usable SVG picture: {0}")]
    Svg(#[from] usvg::Error),
    #[error("is too costly to draw: {0}")]
    Cost(#[from] TooCostly),
}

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
            let problem = file.error(&error);
            match error {
                Unusable::Xml(error) => problem.at(error.pos().row as usize, error.pos().col as usize).into(),
                _ => problem.into(),
            }
        })
    }

    /// Reads SVG text. Its `<image>` elements are left out, so that it can name no other file.
    fn parse(text: &str) -> Result<Self, Unusable> {
        cost::check_text(text)?;
        let with_entities = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text, with_entities)?;
        cost::check_references(&document)?;
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let options = Options { max_depth: cost::DEEPEST, ..Options::default() };
        let tree = Tree::from_xmltree(&document, &options, &Resolvers { image_href })?;
        cost::check_work(&tree)?;
        Ok(Self(tree))
    }

    /// A drawing of our own: the SVG elements in `body`, as seen through `view_box`.
    pub fn of_shapes(view_box: &str, body: &str) -> Option<Self> {
        let heading =
            r#"xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none" stroke-linejoin="round""#;
        Self::parse(&format!(r#"<svg {heading} viewBox="{view_box}">{body}</svg>"#)).ok()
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
