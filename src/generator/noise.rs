use fastnoise_lite::FastNoiseLite;

use super::field::Field;
use super::frame::Frame;
use super::point::{Point, ease};
use crate::base::Chance;

/// An octave is left out where it would have fewer samples than this to a wave.
const FEWEST_SAMPLES: f32 = 2.8;

/// An octave with this many samples to a wave is worked out on a coarser frame, and interpolated.
const AMPLE_SAMPLES: f32 = 8.0;

/// Fractal noise: a sum of octaves, each with half the wavelength of the last. It is mostly within ±1,
/// and runs on over the seam of a world that wraps.
pub struct Noise {
    octaves: Vec<Octave>,
}

struct Octave {
    source: FastNoiseLite,
    wavelength: f32,
    strength: f32,
    offset: Point,
    ridged: bool,
    /// The lengths after which it repeats, which are endless where the world does not wrap.
    period: Point,
}

impl Octave {
    /// In the last wavelength before a seam, the noise fades into that which leads up to the world's other edge.
    #[inline]
    fn at(&self, Point { x, y }: Point) -> f32 {
        let raw = |x: f32, y: f32| self.source.get_noise_2d(x + self.offset.x, y + self.offset.y);
        if (self.period.x - x).min(self.period.y - y) >= self.wavelength {
            return raw(x, y);
        }
        self.faded(y, self.period.y, |y| self.faded(x, self.period.x, |x| raw(x, y)))
    }

    fn faded(&self, place: f32, period: f32, noise: impl Fn(f32) -> f32) -> f32 {
        if period - place >= self.wavelength {
            return noise(place);
        }
        let own = ease((period - place) / self.wavelength.min(period));
        let other = 1.0 - own;
        // A plain mean of two noises would be flatter than either, and the seam would show as a calm band.
        (own * noise(place) + other * noise(place - period)) / (own * own + other * other).sqrt()
    }
}

impl Noise {
    /// Noise from `wavelength` down to what `frame` can show. An octave has `gain` times the last's strength.
    ///
    /// It draws one number whatever the frame, so that a preview and its map share their longer waves.
    pub fn new(chance: &mut Chance, frame: Frame, mut wavelength: f32, gain: f32) -> Self {
        let mut chance = Chance::new(chance.bits());
        let (mut octaves, mut strength) = (Vec::new(), 1.0);
        let period = |extent: f32, wraps| if wraps { extent } else { f32::INFINITY };
        let period =
            Point::new(period(frame.extent.x, frame.wrap().x), period(frame.extent.y, frame.wrap().y));
        while octaves.is_empty() || wavelength >= FEWEST_SAMPLES * frame.spacing() {
            let mut source = FastNoiseLite::with_seed(chance.bits() as i32);
            source.set_frequency(Some(1.0 / wavelength));
            // Without it every octave of every seed would be 0 at the map's corner.
            let offset = Point::heading(&mut chance) * (7.0 * wavelength);
            octaves.push(Octave { source, wavelength, strength, offset, ridged: false, period });
            wavelength /= 2.0;
            strength *= gain;
        }
        Self { octaves }
    }

    /// Only the first `count` octaves.
    pub fn limited(mut self, count: usize) -> Self {
        self.octaves.truncate(count);
        self
    }

    /// Creases every octave along its zero lines, which then branch like the spurs of a range.
    pub fn ridged(mut self) -> Self {
        self.octaves.iter_mut().for_each(|octave| octave.ridged = true);
        self
    }

    /// The value at one point.
    pub fn at(&self, point: Point) -> f32 {
        sum(&self.octaves, point)
    }

    /// The noise over `frame`'s world, in no more samples than its shortest waves need.
    pub fn sparse_field(&self, frame: Frame) -> Field {
        let shortest = self.octaves.last().map_or(0.0, |octave| octave.wavelength);
        self.field(frame.coarsened(shortest / FEWEST_SAMPLES))
    }

    /// The value at every sample of `frame`, far sooner than by asking for each.
    pub fn field(&self, frame: Frame) -> Field {
        field(&self.octaves, frame)
    }
}

fn sum(octaves: &[Octave], point: Point) -> f32 {
    let mut sum = 0.0;
    for octave in octaves {
        let value = octave.at(point);
        sum += octave.strength * if octave.ridged { 0.9 - 2.0 * value.abs() } else { value };
    }
    sum
}

fn field(octaves: &[Octave], frame: Frame) -> Field {
    let coarser = frame.coarsened(2.0 * frame.spacing());
    let ample = |octave: &Octave| octave.wavelength >= AMPLE_SAMPLES * frame.spacing();
    let (long, short) = octaves.split_at(octaves.partition_point(ample));
    if long.is_empty() || coarser.size == frame.size {
        return Field::from_fn(frame, |_, point| sum(octaves, point));
    }
    let long = field(long, coarser);
    Field::from_fn(frame, |_, point| long.at(point) + sum(short, point))
}
