//! Chooses a few colours to stand for many, and finds the two that mix to any other.
//!
//! The colours are those of the DAC, the VGA's colour table, which has 64 levels each of red, green
//! and blue. An error is a squared distance between colours.

use std::num::NonZeroU16;

/// A colour as the DAC's three levels.
pub type Levels = [u8; 3];

/// Roughly how much the eye minds an error in red, green and blue: green most, and blue least.
const CHANNEL_WEIGHTS: [i32; 3] = [3, 4, 2];
/// Mixtures are in sixteenths, because they are dithered over squares of 4x4 pixels.
const WHOLE_MIXTURE: i32 = 16;
/// Two colours far apart look like noise when mixed, so their squared distance, divided by this,
/// counts as error. The figure is a matter of taste: a larger one dithers more.
const NOISE_DIVISOR: i32 = 24;

const LEVELS_PER_CHANNEL: usize = 64;

/// For each level of blue, that colour's place in a census's `counts`, from 1. A scene has too few
/// pixels for that to overflow.
type Blues = [Option<NonZeroU16>; LEVELS_PER_CHANNEL];

/// The different colours of a scene, each with how many pixels have it.
pub struct Census {
    pub counts: Vec<(Levels, u32)>,
    /// By red and green. A scene uses few of the pairs, so each is made when it is first met.
    places: Vec<Option<Box<Blues>>>,
}

impl Census {
    pub fn new() -> Self {
        Self { counts: Vec::new(), places: vec![None; LEVELS_PER_CHANNEL.pow(2)] }
    }

    /// Counts one pixel, and returns its colour's position in `counts`.
    pub fn count(&mut self, colour: Levels) -> u16 {
        let [red, green, blue] = colour.map(usize::from);
        let blues = self.places[red * LEVELS_PER_CHANNEL + green]
            .get_or_insert_with(|| Box::new([None; LEVELS_PER_CHANNEL]));
        if let Some(place) = blues[blue] {
            let position = place.get() - 1;
            self.counts[usize::from(position)].1 += 1;
            return position;
        }
        self.counts.push((colour, 1));
        let place = self.counts.len() as u16;
        blues[blue] = NonZeroU16::new(place);
        place - 1
    }
}

/// Colours that will be shown as one, each with its weight.
struct Group {
    members: Vec<(Levels, i64)>,
    mean: Levels,
    /// The weighted squared error in each channel.
    errors: [i64; 3],
}

impl Group {
    fn new(members: Vec<(Levels, i64)>) -> Self {
        let total: i64 = members.iter().map(|(_, weight)| weight).sum();
        let mut group = Self { members, mean: [0; 3], errors: [0; 3] };
        for (channel, channel_weight) in CHANNEL_WEIGHTS.into_iter().enumerate() {
            let levels =
                group.members.iter().map(|&(colour, weight)| (i64::from(colour[channel]), weight));
            let sum: i64 = levels.clone().map(|(level, weight)| level * weight).sum();
            // The weighted mean, rounded to the nearest level.
            let mean = (sum + total / 2) / total;
            let error: i64 = levels.map(|(level, weight)| (level - mean).pow(2) * weight).sum();
            group.mean[channel] = mean as u8;
            group.errors[channel] = error * i64::from(channel_weight);
        }
        group
    }

    fn error(&self) -> i64 {
        self.errors.iter().sum()
    }

    /// Cuts the group at its mean, in the channel where it is most spread out.
    fn halves(self) -> [Self; 2] {
        let channel =
            (0..self.errors.len()).max_by_key(|&channel| self.errors[channel]).unwrap_or(0);
        let highest = self.members.iter().map(|(colour, _)| colour[channel]).max().unwrap_or(0);
        // The mean was rounded, and neither half may be empty.
        let cut = self.mean[channel].min(highest - 1);
        let (low, high) = self.members.into_iter().partition(|(colour, _)| colour[channel] <= cut);
        [Self::new(low), Self::new(high)]
    }
}

/// Up to `most` colours for an image that has `counts` pixels of each of its own. All start in one
/// group, and the group with the most error is cut in two until there are enough.
pub fn choose(counts: &[(Levels, u32)], most: usize) -> Vec<Levels> {
    if counts.is_empty() {
        return Vec::new();
    }
    // A colour weighs the square root of its count of pixels, so that a wide sky does not take the
    // colours that a small face needs.
    let weighted = counts.iter().map(|&(colour, count)| (colour, i64::from(count.isqrt())));
    let mut groups = vec![Group::new(weighted.collect())];
    while groups.len() < most {
        let worst = (0..groups.len()).max_by_key(|&group| groups[group].error()).unwrap_or(0);
        if groups[worst].error() == 0 {
            break;
        }
        let halves = groups.swap_remove(worst).halves();
        groups.extend(halves);
    }
    groups.iter().map(|group| group.mean).collect()
}

/// Two positions in a palette.
#[derive(Clone, Copy)]
pub struct Mixture {
    pub main: usize,
    pub other: usize,
    /// How many sixteenths of the mixture are `other`.
    pub share: i32,
}

/// The nearest colour of `palette`, and the one that best makes up what it lacks.
pub fn mixture(palette: &[Levels], wanted: Levels) -> Mixture {
    let squared_distance = |position: &usize| {
        let offset = difference(palette[*position], wanted);
        weighted_dot(offset, offset)
    };
    let main = (0..palette.len()).min_by_key(squared_distance).unwrap_or(0);
    let lack = difference(wanted, palette[main]);
    let error = weighted_dot(lack, lack);

    let mut best = Mixture { main, other: main, share: 0 };
    let mut best_gain = 0;
    for (other, &colour) in palette.iter().enumerate() {
        let step = difference(colour, palette[main]);
        let overlap = weighted_dot(lack, step);
        let step_squared = weighted_dot(step, step);
        // A colour is no use if it lies away from `wanted`, or so far off that its noise would
        // outweigh the whole error. That is most of them, and skipping them saves the divisions.
        if overlap <= 0 || step_squared >= error * NOISE_DIVISOR {
            continue;
        }
        // The line from `main` to `other` passes nearest to `wanted` at `overlap / step_squared`
        // of the way along. Mixing in that share removes this much of the error.
        let error_removed = overlap * overlap / step_squared;
        let noise = step_squared / NOISE_DIVISOR;
        let gain = error_removed - noise;
        if gain > best_gain {
            best_gain = gain;
            best = Mixture { main, other, share: overlap * WHOLE_MIXTURE / step_squared };
        }
    }
    best
}

fn difference(to: Levels, from: Levels) -> [i32; 3] {
    let channel = |channel: usize| i32::from(to[channel]) - i32::from(from[channel]);
    [channel(0), channel(1), channel(2)]
}

/// The dot product, with each channel weighted. That of a difference with itself is its squared
/// length.
fn weighted_dot(one: [i32; 3], other: [i32; 3]) -> i32 {
    let [red, green, blue] = CHANNEL_WEIGHTS;
    one[0] * other[0] * red + one[1] * other[1] * green + one[2] * other[2] * blue
}
