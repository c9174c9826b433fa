//! How much of a result may be luck.

use crate::base::Chance;

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// The 95% quantile of the range of 2, 3, 4 and so on to 16 normal values, in standard deviations.
const WIDEST_BY_LUCK: [f64; 15] =
    [2.77, 3.31, 3.63, 3.86, 4.03, 4.17, 4.29, 4.39, 4.47, 4.55, 4.62, 4.68, 4.74, 4.80, 4.85];

/// A few games say little of their own spread, so this many more are imagined, each with this deviation.
const IMAGINED: (f64, f64) = (3.0, 0.12);

/// How many outcomes of a forecast are drawn.
const DRAWS: usize = 2000;

/// The mean, or 0 of nothing.
pub fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = figures.fold((0.0, 0), |(sum, count), figure| (sum + figure, count + 1));
    sum / f64::from(count.max(1))
}

/// The middle one of `figures`, which must not be empty.
pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    f64::midpoint(figures[(figures.len() - 1) / 2], figures[figures.len() / 2])
}

/// Wilson's 95% interval for `successes` in `trials`.
pub fn wilson(successes: usize, trials: usize) -> [f64; 2] {
    let (hits, all, z) = (successes as f64, trials as f64, Z_95);
    let centre = (hits + z * z / 2.0) / (all + z * z);
    let spread = z * (hits * (all - hits) / all.max(1.0) + z * z / 4.0).sqrt() / (all + z * z);
    // Rounding must not leave a share of 0 or 1 outside its own interval.
    [
        if successes == 0 { 0.0 } else { centre - spread },
        if successes == trials { 1.0 } else { centre + spread },
    ]
}

/// The standard error of a side's mean, as a share of the mean of all sides. Each of `samples` has every side's score.
///
/// What all sides have in common in a sample, such as the length of its games, is no part of it.
pub fn standard_error(samples: &[Vec<f64>]) -> f64 {
    let shares = Vec::from_iter(samples.iter().map(|scores| {
        let mean = (scores.iter().sum::<f64>() / scores.len() as f64).max(f64::EPSILON);
        Vec::from_iter(scores.iter().map(|score| score / mean))
    }));
    let (count, sides) = (shares.len().max(1) as f64, shares.first().map_or(2, Vec::len));
    let squares = |side: usize| {
        let mean = shares.iter().map(|sample| sample[side]).sum::<f64>() / count;
        shares.iter().map(|sample| (sample[side] - mean) * (sample[side] - mean)).sum::<f64>()
    };
    let (freedom, imagined) = ((count - 1.0) * (sides - 1) as f64, IMAGINED.0 * IMAGINED.1 * IMAGINED.1);
    (((0..sides).map(squares).sum::<f64>() + imagined) / (freedom + IMAGINED.0) / count).sqrt()
}

/// Where the true fairness lies, 19 times in 20, if `fairness` was found among `sides` whose means have this `error`.
///
/// It reaches further up than down: luck alone makes some side the weakest, and more so among many.
pub fn range(fairness: f64, error: f64, sides: usize) -> [f64; 2] {
    let widest = |sides: usize| WIDEST_BY_LUCK[(sides - 2).min(WIDEST_BY_LUCK.len() - 1)] * error;
    [(fairness - widest(2)).max(0.0), (fairness + widest(sides)).min(1.0)]
}

/// The standard error behind a `fairness` whose [`range`] begins at `least`.
pub fn error_of_range(fairness: f64, least: f64) -> f64 {
    (fairness - least) / WIDEST_BY_LUCK[0]
}

/// The fairness to expect of `sides` whose starts' forecast `scores` each have this `doubt`, and its 95% range.
///
/// It is below that of the scores themselves, as errors make even starts uneven. Twins, whose scores are equal, err alike.
pub fn forecast(scores: &[f64], sides: &[Vec<usize>], doubt: f64) -> (f64, [f64; 2]) {
    let twin =
        |start: usize| scores.iter().position(|other| (other - scores[start]).abs() < 1e-9).unwrap_or(start);
    let mut chance = Chance::new(0);
    let mut draws = Vec::from_iter((0..DRAWS).map(|_| {
        // The sum of three even chances is nearly normal.
        let mut error =
            || factor(doubt * (2.0 * (chance.fraction() + chance.fraction() + chance.fraction()) - 3.0));
        let errors = Vec::from_iter(scores.iter().map(|_| error()));
        let totals = sides
            .iter()
            .map(|side| side.iter().map(|&start| scores[start] * errors[twin(start)]).sum::<f64>());
        totals.clone().fold(f64::MAX, f64::min) / totals.fold(f64::EPSILON, f64::max)
    }));
    draws.sort_by(f64::total_cmp);
    (draws[DRAWS / 2], [draws[DRAWS / 40], draws[DRAWS - DRAWS / 40]])
}

/// Nearly e to the power of a small `lead`, by arithmetic that is the same on every system.
pub fn factor(lead: f64) -> f64 {
    let lead = lead.clamp(-1.5, 1.5);
    (2.0 + lead) / (2.0 - lead)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        let rounded = |successes, trials| wilson(successes, trials).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(52, 200), [0.2041, 0.3249]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(20, 20), [0.8389, 1.0]);
        assert_eq!(rounded(0, 0), [0.0, 1.0]);
    }

    #[test]
    fn the_range_holds_the_truth_nineteen_times_in_twenty() {
        let mut chance = Chance::new(1);
        for (means, games) in [(&[1.0; 8][..], 12), (&[1.0, 0.8][..], 30), (&[1.0, 0.9, 0.95, 0.6][..], 4)] {
            let truth = means.iter().copied().fold(1.0, f64::min);
            let misses = (0..300).filter(|_| {
                let mut game =
                    || Vec::from_iter(means.iter().map(|mean| mean * (0.75 + 0.5 * chance.fraction())));
                let samples = Vec::from_iter((0..games).map(|_| game()));
                let totals =
                    (0..means.len()).map(|side| samples.iter().map(|scores| scores[side]).sum::<f64>());
                let found = totals.clone().fold(f64::MAX, f64::min) / totals.fold(0.0, f64::max);
                let [least, most] = range(found, standard_error(&samples), means.len());
                !(least..=most).contains(&truth)
            });
            assert!(misses.count() <= 22, "{means:?}");
        }
    }
}
