//! The art as textures.

mod blocks;
mod images;

pub use images::image;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use eframe::egui::emath::Rot2;
use eframe::egui::{
    Color32, ColorImage, Context, Image, Mesh, Painter, Rect, TextureHandle, TextureId, TextureOptions, Ui,
    Vec2, pos2,
};
use rustc_hash::FxHashMap;

use crate::art::{self, Art, Cutout, Overlay, Picture, Projection, Renderer, Sprite};
use crate::base::Config;
use crate::grid::{Area, Point, Position};
use crate::world::{Map, Rules};
use blocks::Blocks;
use images::side_for;

/// The art of more rule sets than this is never on screen at once.
const MOST_SHEETS: usize = 4;

/// The texture coordinates of a whole picture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// What paints a part of a map for the screen: [`Renderer::paint`], or a stand-in where there is no screen.
pub type PaintMap = fn(&mut Renderer, &Art, &Map, &Overlay, Cutout) -> Picture;

/// The art as textures, each rendered when it is first drawn.
///
/// Every sprite is a texture of its own and not part of an atlas, so no neighbour can bleed into its edge.
pub struct Sprites {
    pub paint: PaintMap,
    config: Config,
    sheets: RefCell<Vec<Rc<Sheet>>>,
    pictures: RefCell<FxHashMap<(String, usize), TextureHandle>>,
}

/// The textures of one rule set.
struct Sheet {
    rules: Arc<Rules>,
    art: Arc<Art>,
    renderer: Arc<Mutex<Renderer>>,
    blocks: RefCell<Blocks>,
    textures: RefCell<FxHashMap<(Sprite, usize), TextureHandle>>,
}

impl Default for Sprites {
    fn default() -> Self {
        Self::new(Renderer::paint)
    }
}

impl Sprites {
    /// No textures yet. Maps will be painted by `paint`.
    pub fn new(paint: PaintMap) -> Self {
        Self { paint, config: Config::default(), sheets: RefCell::default(), pictures: RefCell::default() }
    }

    /// Forgets every texture if the art's files have changed.
    pub fn set_config(&mut self, config: &Config) {
        if self.config != *config {
            *self = Self::new(self.paint);
        }
        self.config = config.clone();
    }

    /// The art of `rules`, for painting pictures.
    pub fn art(&self, rules: &Arc<Rules>) -> Arc<Art> {
        Arc::clone(&self.sheet(rules).art)
    }

    /// Where workers paint that art. They take turns, so that they leave a core to the window.
    pub fn renderer(&self, rules: &Arc<Rules>) -> Arc<Mutex<Renderer>> {
        Arc::clone(&self.sheet(rules).renderer)
    }

    /// Draws the box round `area` of `map` so that it fills `rect`. What it has not drawn lately, it paints there
    /// and then.
    pub fn paint_map(&self, painter: &Painter, map: &Map, area: Area, rect: Rect, overlay: &Overlay) {
        self.paint_part(painter, map, map.topology().tiling().layout().bounds(area), rect, overlay);
    }

    /// Fills `rect` with the tiles round `centre`, at `tile_side` points a tile, and says where they are.
    pub fn paint_around(
        &self,
        painter: &Painter,
        map: &Map,
        centre: Position,
        rect: Rect,
        tile_side: f32,
    ) -> Projection {
        let (middle, zoom) = (map.topology().tiling().layout().centre(centre), f64::from(tile_side));
        let half = Point::new(rect.width().into(), rect.height().into()) * (0.5 / zoom);
        self.paint_part(painter, map, [middle - half, middle + half], rect, &Overlay::default());
        let origin = Point::new(rect.center().x.into(), rect.center().y.into()) - middle * zoom;
        Projection::new(map.topology(), rect, origin, zoom, painter.pixels_per_point())
    }

    fn paint_part(&self, painter: &Painter, map: &Map, part: [Point; 2], rect: Rect, overlay: &Overlay) {
        let sheet = self.sheet(map.rules());
        let mut paint =
            |renderer: &mut Renderer, cutout| (self.paint)(renderer, &sheet.art, map, overlay, cutout);
        sheet.blocks.borrow_mut().paint(painter, &mut paint, map, part, rect, overlay);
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
            renderer: Arc::default(),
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
