//! The plan of a world: where its landmasses, ranges, lakes and islets lie, as smooth discs.

use std::f32::consts::PI;

use super::frame::Frame;
use super::point::{Point, between, ease, mix};
use super::settings::Shape;
use super::{Recipe, Symmetry};
use crate::base::Chance;

/// The sides, in tiles, of the worlds that have a style's fewest and most landmasses.
const SMALL_AND_LARGE: (f32, f32) = (24.0, 1000.0);

/// How many places are tried for a landmass. The roomiest is taken.
const TRIES: usize = 12;

/// A long world is filled in stretches of this length, so that each landmass has few others to avoid.
const STRETCH: f32 = 3.0;

/// The least half-width of a range, in tiles: room for peaks and for foothills.
const NARROWEST_RANGE: f32 = 2.2;

/// Given land gets this part of the usual number of ranges, as fewer of them run out to sea.
const DRAWN_RANGES: f32 = 0.6;

/// How many places are tried for a range on given land. More would push the ranges to the coasts.
const RANGE_TRIES: usize = 3;

/// A round piece of a landmass, a range or a lake.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f32,
}

impl Disc {
    /// How far `point` is inside the rim. It is negative outside.
    pub fn depth(self, point: Point) -> f32 {
        self.radius - (point - self.centre).length()
    }
}

/// Discs that make up a world.
pub struct Layout {
    /// The radius of an average landmass, by which its features are measured.
    pub radius: f32,
    /// The lobes of each landmass, its core first.
    pub masses: Vec<Vec<Disc>>,
    /// The discs along every range, each with the height of its crest, up to 1.
    pub ranges: Vec<(Disc, f32)>,
    pub lakes: Vec<Disc>,
    pub islets: Vec<Disc>,
}

impl Layout {
    /// A world of `shape`, with the twin of every feature.
    pub fn new(shape: &Shape, frame: Frame, recipe: &Recipe, chance: &mut Chance) -> Self {
        let (symmetry, continents) = (recipe.symmetry, recipe.continents.map(usize::from));
        let density = match continents {
            Some(count) => count as f32 / (frame.extent.x * frame.extent.y),
            None => usual_density(shape, frame) * between(chance, 0.8, 1.2),
        };
        let layout = Self::empty(mass_radius(shape, density));
        let mut planner = Planner { shape, frame, symmetry, chance, layout };
        match continents {
            Some(count) => {
                let middle = (count % symmetry.copies() == 1).then(|| planner.add_middle_mass());
                planner.add_masses(middle, count / symmetry.copies(), 1.0);
            }
            None => planner.fill(density),
        }
        if symmetry != Symmetry::None && *shape.straits == 0.0 {
            planner.join_halves();
        }
        planner.layout
    }

    /// Only ranges, spread over land that is given: `area` of it, of which `places` are a fair sample.
    pub fn over_land(shape: &Shape, frame: Frame, area: f32, places: &[Point], chance: &mut Chance) -> Self {
        let radius = mass_radius(shape, usual_density(shape, frame)).min((area / PI).sqrt()).max(frame.tile);
        let mut planner =
            Planner { shape, frame, symmetry: Symmetry::None, chance, layout: Self::empty(radius) };
        let count = (DRAWN_RANGES * *shape.ranges * area / (PI * radius * radius)).ceil() as usize;
        let mut centres: Vec<Point> = Vec::new();
        for _ in 0..count {
            let room = |&place: &Point| {
                centres.iter().map(|&other| frame.distance(other, place)).fold(f32::MAX, f32::min)
            };
            let tried = (0..RANGE_TRIES).filter_map(|_| planner.chance.pick(places).copied());
            let Some(centre) = tried.max_by(|a, b| room(a).total_cmp(&room(b))) else { break };
            centres.push(centre);
            planner.add_range(Disc { centre, radius: 0.2 * radius }, radius);
        }
        planner.layout
    }

    fn empty(radius: f32) -> Self {
        Self { radius, masses: Vec::new(), ranges: Vec::new(), lakes: Vec::new(), islets: Vec::new() }
    }
}

/// How many landmasses a unit of area has on average. Larger maps have more.
fn usual_density(shape: &Shape, frame: Frame) -> f32 {
    let (small, large) = (SMALL_AND_LARGE.0.sqrt(), SMALL_AND_LARGE.1.sqrt());
    let largeness = (((1.0 / frame.tile).sqrt() - small) / (large - small)).clamp(0.0, 1.0);
    mix(*shape.masses.0, *shape.masses.1, largeness)
}

fn mass_radius(shape: &Shape, density: f32) -> f32 {
    (*shape.land / 100.0 / density / PI).sqrt()
}

struct Planner<'a> {
    shape: &'a Shape,
    frame: Frame,
    symmetry: Symmetry,
    chance: &'a mut Chance,
    layout: Layout,
}

impl Planner<'_> {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        between(self.chance, least, most)
    }

    /// `mean` rounded up or down by chance, so that it is right on average.
    fn about(&mut self, mean: f32) -> usize {
        (mean + self.between(0.0, 1.0)) as usize
    }

    /// `disc`, and its twins in a symmetric world.
    fn with_twins(&self, disc: Disc) -> impl Iterator<Item = Disc> + use<> {
        let centres = self.symmetry.twin_points(self.frame.size, self.frame.extent, disc.centre);
        std::iter::once(disc).chain(centres.map(move |centre| Disc { centre, ..disc }))
    }

    /// Adds `density` landmasses to a unit of area, twins included.
    fn fill(&mut self, density: f32) {
        let Point { x, y } = self.frame.extent;
        let stretches = (x.max(y) / STRETCH).ceil();
        let area = (x.max(y) / stretches * x.min(y).max(0.5)).max(1.0);
        let copies = self.symmetry.copies() as f32;
        let count = (density * area / copies).round().max(1.0) as usize;
        self.add_masses(None, count, stretches);
    }

    /// Adds `count` landmasses and their twins to each of some `stretches`, clear of the one in the `middle`.
    fn add_masses(&mut self, middle: Option<Disc>, count: usize, stretches: f32) {
        let mut cores = Vec::from_iter(middle);
        for stretch in 0..stretches as usize {
            let along = (stretch as f32 / stretches, (stretch + 1) as f32 / stretches);
            for index in 0..count {
                // The largest come first, while there is room for them.
                let smallness = (index as f32 + self.between(0.0, 1.0)) / count as f32;
                let size = 1.0 + *self.shape.variety * (1.0 - 2.0 * smallness.sqrt() + 0.25);
                let others = &cores[cores.len().saturating_sub(2 * count)..];
                let core = self.roomy_place(self.layout.radius * size, along, others);
                cores.push(core);
            }
        }
        cores.into_iter().skip(middle.iter().len()).for_each(|core| self.add_mass(core));
    }

    /// Adds a landmass that is its own twin, and gives its core.
    fn add_middle_mass(&mut self) -> Disc {
        let core = Disc { centre: self.frame.extent * 0.5, radius: self.layout.radius };
        self.add_mass(core);
        self.layout.masses = vec![self.layout.masses.concat()];
        core
    }

    /// A disc that keeps clear of `others` and of the edges, in the part `along` the world's length.
    fn roomy_place(&mut self, radius: f32, along: (f32, f32), others: &[Disc]) -> Disc {
        let (extent, wrap) = (self.frame.extent, self.frame.wrap());
        // A seam is no edge to keep clear of, unless the land gathers in the middle.
        let spread = |wraps| if wraps && *self.shape.gathering == 0.0 { 1.0 } else { *self.shape.spread };
        let spread = Point::new(spread(wrap.x), spread(wrap.y));
        let mut best = (f32::MIN, Disc { centre: extent * 0.5, radius });
        for _ in 0..TRIES {
            let (long, short) = (self.between(along.0, along.1), self.between(0.0, 1.0));
            let part = if extent.x >= extent.y { Point::new(long, short) } else { Point::new(short, long) };
            let offset = (part - Point::new(0.5, 0.5)).times(extent).times(spread);
            let disc = Disc { centre: self.inside(extent * 0.5 + offset, radius), radius };
            let neighbours = others.iter().flat_map(|&other| self.with_twins(other));
            let neighbours = neighbours.chain(self.with_twins(disc).skip(1));
            let gaps = neighbours.map(|other| self.frame.distance(disc.centre, other.centre) - other.radius);
            let room = gaps.fold(radius * 2.0, f32::min);
            if room > best.0 {
                best = (room, disc);
            }
        }
        best.1
    }

    /// The nearest place to `point` where a disc of `radius` crosses no edge but a seam.
    fn inside(&self, point: Point, radius: f32) -> Point {
        let keep = |place: f32, extent: f32, wraps| {
            let margin = (radius + 0.04).min(0.4 * extent);
            if wraps { place } else { place.clamp(margin, extent - margin) }
        };
        let (extent, wrap) = (self.frame.extent, self.frame.wrap());
        Point::new(keep(point.x, extent.x, wrap.x), keep(point.y, extent.y, wrap.y))
    }

    fn add_mass(&mut self, core: Disc) {
        let lobes = self.lobes(core);
        let size = core.radius / self.layout.radius;
        for index in 0..self.about(*self.shape.ranges * size) {
            // The first range crosses the core, and the others the arms.
            let lobe = if index == 0 { lobes[0] } else { lobes[self.chance.below(lobes.len())] };
            self.add_range(lobe, core.radius);
        }
        for _ in 0..self.about(*self.shape.lakes * size) {
            self.add_lake(lobes[0]);
        }
        for _ in 0..self.about(*self.shape.archipelagos) {
            self.add_archipelago(core);
        }
        let copies: Vec<Vec<Disc>> = lobes.iter().map(|&lobe| self.with_twins(lobe).collect()).collect();
        let masses = (0..copies[0].len()).map(|copy| copies.iter().map(|lobe| lobe[copy]).collect());
        self.layout.masses.extend(masses);
    }

    /// An isthmus through the middle of the map, lest a supercontinent and its twin lie apart.
    fn join_halves(&mut self) {
        let (middle, radius) = (self.frame.extent * 0.5, 0.4 * self.layout.radius);
        let ways = self.layout.masses.iter().map(|lobes| lobes[0].centre - middle);
        let Some(way) = ways.min_by(|a, b| a.length().total_cmp(&b.length())) else { return };
        let strides = (2.0 * way.length() / radius) as usize + 1;
        let discs =
            (0..strides).map(|done| Disc { centre: middle + way * (done as f32 / strides as f32), radius });
        let isthmus = discs.flat_map(|disc| self.with_twins(disc)).collect();
        self.layout.masses.push(isthmus);
    }

    /// A body with arms that taper into peninsulas.
    fn lobes(&mut self, core: Disc) -> Vec<Disc> {
        let body = Disc { radius: core.radius * 0.72, ..core };
        let mut lobes = vec![body];
        let mut outwards = Point::heading(self.chance);
        for _ in 0..self.chance.between(3, 4) {
            outwards = outwards.sideways().turned(self.between(-0.2, 1.6));
            let (mut lobe, mut heading, bend) = (body, outwards, self.between(-0.6, 0.6));
            for _ in 0..self.chance.between(1, 4) {
                let radius = lobe.radius * self.between(0.55, 0.85);
                let centre = lobe.centre + heading * (lobe.radius * self.between(0.7, 1.1));
                lobe = Disc { centre: self.inside(centre, radius), radius };
                heading = heading.turned(bend);
                lobes.push(lobe);
            }
        }
        lobes
    }

    /// An arc that passes to one side of `lobe`'s centre, curves around it, and sinks towards its ends.
    fn add_range(&mut self, lobe: Disc, mass_radius: f32) {
        let radius = (*self.shape.range_width * self.layout.radius).max(NARROWEST_RANGE * self.frame.tile);
        let (along, stride) = (Point::heading(self.chance), radius / 4.0);
        let middle = lobe.centre - along.sideways() * (lobe.radius * self.between(0.1, 0.7));
        let (summit, bend) = (self.between(0.8, 1.0), self.between(0.0, 0.7) * stride / mass_radius);
        for way in [1.0, -1.0] {
            let length = *self.shape.range_length * mass_radius * self.between(0.35, 0.65);
            let strides = (length / stride).ceil();
            let (mut centre, mut heading) = (middle, along * way);
            for done in 0..strides as usize {
                let crest = summit * mix(0.45, 1.0, ease(2.0 - 2.0 * done as f32 / strides));
                self.layout.ranges.extend(self.with_twins(Disc { centre, radius }).map(|disc| (disc, crest)));
                heading = heading.turned(bend * way + self.between(-0.06, 0.06));
                centre = centre + heading * stride;
            }
        }
    }

    /// A chain of dwindling islets that curves away from the coast.
    fn add_archipelago(&mut self, core: Disc) {
        let outwards = Point::heading(self.chance);
        let mut centre = core.centre + outwards * (core.radius * self.between(1.1, 1.5));
        let (bend, mut size) = (self.between(-0.35, 0.35), self.between(0.06, 0.11) * self.layout.radius);
        let mut heading = outwards.turned(-6.0 * bend);
        for _ in 0..self.chance.between(3, 7) {
            let radius = size * self.between(0.55, 1.2);
            // Smaller ones would only speckle the sea.
            if radius > 0.7 * self.frame.tile {
                self.layout.islets.extend(self.with_twins(Disc { centre, radius }));
            }
            heading = heading.turned(bend + self.between(-0.2, 0.2));
            centre = centre + heading * (radius * self.between(2.8, 4.2));
            size *= 0.88;
        }
    }

    /// A short, crooked string of pools.
    fn add_lake(&mut self, body: Disc) {
        let mut centre = body.centre + Point::heading(self.chance) * (body.radius * self.between(0.1, 0.8));
        let (mut heading, size) = (Point::heading(self.chance), self.between(0.03, 0.08));
        for _ in 0..self.chance.between(2, 5) {
            let radius = (body.radius * size * self.between(0.7, 1.4)).max(0.7 * self.frame.tile);
            self.layout.lakes.extend(self.with_twins(Disc { centre, radius }));
            heading = heading.turned(self.between(-0.8, 0.8));
            centre = centre + heading * radius;
        }
    }
}
