use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, ImageHrefResolver, Options, Resolvers, Tree, roxmltree};

use super::Picture;
use super::bitmap::Bitmap;
use super::colour::Colour;
use super::cost::{self, TooCostly};
use super::recolouring::recoloured;
use crate::base::{Config, ConfigFile, Report};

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

/// Renders the square picture `config/art/{name}.svg`, or `.png`, `side` pixels wide.
pub fn svg(config: &Config, name: &str, side: usize) -> Result<Picture, Report> {
    let mut picture = Picture::clear(side, side);
    Drawing::load(config, name, None)?.draw_on(&mut picture);
    Ok(picture)
}

/// Refuses a `file` that cannot be drawn.
pub fn check_picture(file: &ConfigFile) -> Result<(), Report> {
    Drawing::read(file, None).map(drop)
}

/// The user's file for the picture called `name`, and its extension, unless it is just the shipped one.
pub fn own_picture(config: &Config, name: &str) -> Option<(&'static str, ConfigFile)> {
    let (file, shipped) = (Drawing::file(config, name)?, Drawing::file(&Config::default(), name));
    shipped
        .is_none_or(|shipped| shipped.bytes() != file.bytes())
        .then(|| (if file.is_png() { "png" } else { "svg" }, file))
}

/// A picture that can be drawn at any size.
#[derive(Debug)]
pub enum Drawing {
    Svg(Box<Tree>),
    Png(Bitmap),
}

impl Drawing {
    /// The file of the picture called `name`: the user's SVG, the user's PNG, or else the shipped one.
    pub fn file(config: &Config, name: &str) -> Option<ConfigFile> {
        let [svg, png] = ["svg", "png"].map(|extension| format!("art/{name}.{extension}"));
        config.copy(&svg).or_else(|| config.copy(&png)).or_else(|| config.find(&svg))
    }

    /// Reads the picture called `name`. An SVG that goes with the first colour of `change` is made to go with the second.
    pub fn load(config: &Config, name: &str, change: Option<[Colour; 2]>) -> Result<Self, Report> {
        Self::read(
            &Self::file(config, name).map_or_else(|| config.file(&format!("art/{name}.svg")), Ok)?,
            change,
        )
    }

    fn read(file: &ConfigFile, change: Option<[Colour; 2]>) -> Result<Self, Report> {
        if file.is_png() {
            return Bitmap::read(file.bytes()).map(Self::Png).map_err(|fault| file.error(fault).into());
        }
        let text = change.map(|[from, to]| recoloured(file.text(), from, to));
        Self::parse(text.as_deref().unwrap_or(file.text())).map_err(|error| {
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
        Ok(Self::Svg(Box::new(tree)))
    }

    /// A drawing of our own: the SVG elements in `body`, as seen through `view_box`.
    pub fn of_shapes(view_box: &str, body: &str) -> Option<Self> {
        let heading =
            r#"xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none" stroke-linejoin="round""#;
        Self::parse(&format!(r#"<svg {heading} viewBox="{view_box}">{body}</svg>"#)).ok()
    }

    /// Draws over the whole of `picture`.
    pub fn draw_on(&self, picture: &mut Picture) {
        let tree = match self {
            Self::Svg(tree) => tree,
            Self::Png(bitmap) => return bitmap.draw_on(picture),
        };
        let (width, height) = (picture.width as u32, picture.height as u32);
        let size = tree.size();
        let stretch = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        if let Some(mut canvas) = PixmapMut::from_bytes(picture.pixels.as_flattened_mut(), width, height) {
            resvg::render(tree, stretch, &mut canvas);
        }
    }
}
