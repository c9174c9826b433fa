use std::sync::Arc;

use eframe::egui::emath::GuiRounding as _;
use eframe::egui::{Painter, Rect, Role, ScrollArea, Sense, Spinner, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use crate::art::annotations::captions;
use crate::art::{Overlay, Sprite};
use crate::base::{Config, Latest, Problem, Report};
use crate::generator::{self, Recipe};
use crate::grid::Area;
use crate::view::annotations::{CanvasSheet, paint_figures};
use crate::view::canvas::MapPicture;
use crate::view::{ViewContext, theme, widgets};
use crate::world::{Map, Rules};

/// A larger map is previewed in this many tiles, which is quick enough to follow a slider.
const MOST_TILES: usize = 100_000;

/// The most terrains that are listed below the picture.
const MOST_LISTED: usize = 8;

/// A picture of the world that the form describes. Until the next is ready, the last one shows.
#[derive(Default)]
pub struct Preview {
    making: Latest<(Recipe, Arc<Rules>, Config), Result<World, Report>>,
    world: Option<World>,
    fault: Option<Report>,
    picture: MapPicture,
}

struct World {
    recipe: Recipe,
    map: Map,
    census: Census,
}

/// Percentages of a map's tiles.
pub struct Census {
    pub land: u8,
    pub resources: u8,
    terrains: Vec<u8>,
}

impl Census {
    fn of(map: &Map) -> Self {
        let (mut terrains, mut land, mut holders) = (vec![0; map.rules().terrains().len()], 0, 0);
        for (_, tile) in map.tiles() {
            terrains[tile.terrain().index()] += 1;
            land += usize::from(!map.rules().terrain_of(tile).is_water());
            holders += usize::from(tile.resource_count() > 0);
        }
        let percent = |count: usize| (100.0 * count as f64 / map.size().cells() as f64).round() as u8;
        Self {
            land: percent(land),
            resources: percent(holders),
            terrains: terrains.into_iter().map(percent).collect(),
        }
    }
}

impl Preview {
    /// What the last world is made of.
    pub fn census(&self) -> &Census {
        static NOTHING: Census = Census { land: 0, resources: 0, terrains: Vec::new() };
        self.world.as_ref().map_or(&NOTHING, |world| &world.census)
    }

    /// Whether the form describes no world.
    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Shows the world of `order` in `room`, or why there is none.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &ViewContext<'_>,
        order: Result<(Recipe, Arc<Rules>), Problem>,
        room: Vec2,
    ) {
        self.follow(cx, order);
        let (frame, response) = ui.allocate_exact_size(room, Sense::hover());
        ui.painter().rect_filled(frame, 6, theme::backdrop(ui));
        if let Some(fault) = &self.fault {
            let mut inside = ui.new_child(UiBuilder::new().max_rect(frame.shrink(12.0)));
            inside.colored_label(theme::bad(ui), "No world can be made yet");
            ScrollArea::vertical().show(&mut inside, |ui| widgets::report(ui, fault));
        } else if let Some(World { recipe, map, .. }) = &self.world {
            let size =
                self.picture.request_whole(ui.ctx(), cx, map, &Overlay::default(), frame.shrink(6.0).size());
            let corner = (frame.center() - size / 2.0).round_to_pixels(ui.pixels_per_point());
            let place = Rect::from_min_size(corner, size);
            self.picture.paint(ui.painter(), place);
            paint_starts(&ui.painter_at(frame), map, place);
            let Recipe { size, style, seed, .. } = recipe;
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Image, true, format!("Preview: {size}, {style}, seed {seed}"))
            });
        }
        if self.making.is_busy() {
            let corner = Rect::from_min_size(frame.min + Vec2::splat(12.0), Vec2::splat(18.0));
            Spinner::new().paint_at(ui, corner);
        }
        // Hidden and not left out, so that the buttons below stay where they are.
        ui.horizontal_wrapped(|ui| {
            if self.fault.is_some() {
                ui.set_invisible();
            }
            self.list_terrains(ui, cx);
        });
    }

    fn follow(&mut self, cx: &ViewContext<'_>, order: Result<(Recipe, Arc<Rules>), Problem>) {
        let question = match order {
            Ok((recipe, rules)) => (recipe, rules, cx.model.config.clone()),
            Err(problem) => {
                self.fault = Some(problem.into());
                return self.making.reset();
            }
        };
        let answer = self.making.update(cx.workers, &question, |(recipe, rules, config), progress| {
            let map = generator::preview(recipe, MOST_TILES, rules, config, progress)?;
            Ok(World { recipe: *recipe, census: Census::of(&map), map })
        });
        match answer {
            Some(Ok(world)) => (self.world, self.fault) = (Some(world), None),
            Some(Err(report)) => self.fault = Some(report),
            None => {}
        }
    }

    fn list_terrains(&self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let Some(World { map, census, .. }) = &self.world else { return };
        for (id, percent) in map.rules().terrain_ids().zip(&census.terrains).take(MOST_LISTED) {
            let name = map.rules().terrain(id).name();
            let sprite = cx.sprites.sprite(ui, map.rules(), Sprite::Terrain(id, 0), 18.0);
            ui.add(sprite.corner_radius(3).alt_text(name)).on_hover_text(name);
            ui.label(format!("{percent}%")).on_hover_text(name);
            ui.add_space(6.0);
        }
    }
}

/// Marks the starts of `map`, whose picture fills `place`.
fn paint_starts(painter: &Painter, map: &Map, place: Rect) {
    let side = place.width() / map.columns() as f32;
    let map_rect = |area: Area| {
        let corner = place.min + side * vec2(area.corner.column as f32, area.corner.row as f32);
        Rect::from_min_size(corner, side * vec2(area.size.columns as f32, area.size.rows as f32))
    };
    for caption in captions(&map.markers().starts, &[], &CanvasSheet { painter, map_rect: &map_rect }) {
        paint_figures(painter, &caption.figures);
    }
}
