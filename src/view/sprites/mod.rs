//! The art as textures.

mod blocks;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use eframe::egui::emath::Rot2;
use eframe::egui::{
    Color32, ColorImage, Context, Image, Mesh, Painter, Rect, TextureHandle, TextureId, TextureOptions, Ui,
    Vec2, pos2,
};
use rustc_hash::FxHashMap;

use crate::art::{self, Art, Overlay, Picture, Sprite, Studio};
use crate::base::Config;
use crate::grid::Area;
use crate::world::{Map, Rules};
use blocks::Blocks;

/// The sizes at which art is rendered. The next one up is shrunk to fit, by too little to blur it.
const SIDES: [usize; 12] = [8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 320, 512];

/// The art of more rule sets than this is never on screen at once.
const MOST_SHEETS: usize = 4;

/// The texture coordinates of a whole picture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The art as textures, each rendered when it is first drawn.
///
/// Every sprite is a texture of its own and not part of an atlas, so no neighbour can bleed into its edge.
#[derive(Default)]
pub struct Sprites {
    config: Config,
    sheets: RefCell<Vec<Rc<Sheet>>>,
    pictures: RefCell<FxHashMap<(String, usize), TextureHandle>>,
}

/// The textures of one rule set.
struct Sheet {
    rules: Arc<Rules>,
    art: Arc<Art>,
    studio: Arc<Mutex<Studio>>,
    blocks: RefCell<Blocks>,
    textures: RefCell<FxHashMap<(Sprite, usize), TextureHandle>>,
}

impl Sprites {
    /// Forgets every texture if the art's files have changed.
    pub fn set_config(&mut self, config: &Config) {
        if self.config != *config {
            *self = Self::default();
        }
        self.config = config.clone();
    }

    /// The art of `rules`, for painting pictures.
    pub fn art(&self, rules: &Arc<Rules>) -> Arc<Art> {
        Arc::clone(&self.sheet(rules).art)
    }

    /// Where workers paint that art. They take turns, so that they leave a core to the window.
    pub fn studio(&self, rules: &Arc<Rules>) -> Arc<Mutex<Studio>> {
        Arc::clone(&self.sheet(rules).studio)
    }

    /// Draws `area` of `map` so that it fills `rect`. What it has not drawn lately, it paints there and then.
    pub fn paint_map(&self, painter: &Painter, map: &Map, area: Area, rect: Rect, overlay: &Overlay) {
        let sheet = self.sheet(map.rules());
        sheet.blocks.borrow_mut().paint(painter, &sheet.art, map, area, rect, overlay);
    }

    /// A terrain, resource or kind of wealth as an image for a label or a button.
    pub fn sprite(&self, ui: &Ui, rules: &Arc<Rules>, sprite: Sprite, side: f32) -> Image<'static> {
        Image::new((self.sheet(rules).texture(ui.ctx(), sprite, side), Vec2::splat(side)))
    }

    /// `config/art/{name}.svg` as an image for a label or a button.
    pub fn picture(&self, ui: &Ui, name: &str, side: f32) -> Image<'static> {
        Image::new((self.picture_texture(ui.ctx(), name, side), Vec2::splat(side)))
    }

    /// Draws `config/art/{name}.svg` in `rect`, multiplied by `tint` and turned clockwise by `angle`.
    pub fn paint_picture(&self, painter: &Painter, name: &str, rect: Rect, tint: Color32, angle: f32) {
        let mut mesh = Mesh::with_texture(self.picture_texture(painter.ctx(), name, rect.width()));
        mesh.add_rect_with_uv(rect, WHOLE, tint);
        mesh.rotate(Rot2::from_angle(angle), rect.center());
        painter.add(mesh);
    }

    fn picture_texture(&self, ctx: &Context, name: &str, points: f32) -> TextureId {
        let side = side_for(ctx, points);
        let render = || {
            let picture =
                art::svg(&self.config, name, side).or_else(|_| art::svg(&Config::default(), name, side));
            let image =
                picture.map_or_else(|_| ColorImage::filled([1, 1], Color32::GRAY), |found| image(&found));
            ctx.load_texture(name, image, TextureOptions::LINEAR)
        };
        self.pictures.borrow_mut().entry((name.to_owned(), side)).or_insert_with(render).id()
    }

    fn sheet(&self, rules: &Arc<Rules>) -> Rc<Sheet> {
        let mut sheets = self.sheets.borrow_mut();
        if let Some(sheet) = sheets.iter().find(|sheet| sheet.rules == *rules) {
            return Rc::clone(sheet);
        }
        let art = Arc::new(Art::new(&self.config, rules).0);
        let sheet = Rc::new(Sheet {
            rules: Arc::clone(rules),
            art,
            studio: Arc::default(),
            blocks: RefCell::default(),
            textures: RefCell::default(),
        });
        sheets.truncate(MOST_SHEETS - 1);
        sheets.insert(0, Rc::clone(&sheet));
        sheet
    }
}

impl Sheet {
    fn texture(&self, ctx: &Context, sprite: Sprite, points: f32) -> TextureId {
        let side = side_for(ctx, points);
        let render =
            || ctx.load_texture("sprite", image(&self.art.render(sprite, side)), TextureOptions::LINEAR);
        self.textures.borrow_mut().entry((sprite, side)).or_insert_with(render).id()
    }
}

fn side_for(ctx: &Context, points: f32) -> usize {
    let pixels = (points * ctx.pixels_per_point()).round() as usize;
    SIDES.into_iter().find(|&side| side >= pixels).unwrap_or(SIDES[SIDES.len() - 1])
}

/// `picture` as egui holds one.
pub fn image(picture: &Picture) -> ColorImage {
    ColorImage::from_rgba_premultiplied([picture.width, picture.height], picture.pixels.as_flattened())
}
