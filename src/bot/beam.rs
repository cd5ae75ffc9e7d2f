//! A beam search, one piece at a time.
//!
//! Each layer gets an equal share of the nodes that are left, and spends it on extending the best lines of the layer
//! before, best first. All the work is done in whole extensions, so where a caller pauses changes nothing.

use super::line::{Context, LOST, Line};
use super::moves::Generator;
use super::{Limits, Placement, Position, Weights};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

/// A layer with fewer nodes than this extends too few lines to be worth having.
const LEAST_SHARE: u32 = 250;
/// A line is kept for every so many nodes of the next layer. Extending one takes about 50, but many are duplicates.
const NODES_PER_KEPT: u32 = 16;

/// A line that has been valued but not built: one placement on from a parent.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    value: i32,
    /// The node's number, which breaks ties in favour of the earlier.
    serial: u32,
    parent: u32,
    placement: Placement,
}

impl Ord for Candidate {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.value, other.serial).cmp(&(other.value, self.serial))
    }
}

impl PartialOrd for Candidate {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

#[derive(Clone, Debug)]
pub struct Beam<const W: usize> {
    context: Context,
    generator: Generator,
    /// Every line that has been extended, with its first placement.
    parents: Vec<(Line<W>, Option<Placement>)>,
    /// Fingerprints of those, where later ones have not overwritten them.
    seen: Vec<u64>,
    /// What is left of the previous layer, worst first.
    pending: Vec<Reverse<Candidate>>,
    /// The best of the present layer, with the worst of them on top.
    kept: BinaryHeap<Reverse<Candidate>>,
    most_kept: usize,
    /// The best line of the last finished layer.
    best: Option<Candidate>,
    placements: Vec<Placement>,
    layers_left: u32,
    /// The count of nodes at which the present layer ends.
    layer_end: u32,
    limit: u32,
    /// The placements valued so far.
    pub nodes: u32,
}

impl<const W: usize> Beam<W> {
    /// Values the `first` placements, which makes the first layer.
    pub fn new(
        position: &Position,
        limits: Limits,
        weights: Weights,
        first: Vec<Placement>,
    ) -> Self {
        let (line, context) = Line::start(position, weights);
        let limit = limits.nodes.clamp(1, Limits::MAX_NODES);
        let layers = u32::from(limits.depth)
            .min(context.queue.len() as u32)
            .min(1 + limit.div_ceil(LEAST_SHARE));
        let mut beam = Self {
            generator: Generator::new(position.rules, position.rules.actions()),
            context,
            parents: vec![(line, None)],
            seen: vec![0; (limit as usize / 8 + 2).next_power_of_two()],
            pending: Vec::new(),
            kept: BinaryHeap::new(),
            most_kept: first.len(),
            best: None,
            placements: first,
            layers_left: layers.max(1),
            layer_end: 0,
            limit,
            nodes: 0,
        };
        beam.value_placements();
        beam.finish_layer();
        beam
    }

    /// Searches about `nodes` more. Returns whether the search is over.
    pub fn run(&mut self, nodes: u32) -> bool {
        let pause = self.nodes.saturating_add(nodes);
        while self.layers_left > 0 && self.nodes < pause {
            match self.pending.pop() {
                Some(Reverse(next)) if self.nodes < self.layer_end && next.value > LOST / 2 => {
                    self.extend(next);
                }
                _ => self.finish_layer(),
            }
        }
        self.layers_left == 0
    }

    /// The first placement of the best line so far, and that line's value.
    pub fn best(&self) -> Option<(Placement, i32)> {
        self.best.map(|best| (self.first_of(best), best.value))
    }

    fn first_of(&self, candidate: Candidate) -> Placement {
        let (_, first) = self.parents[candidate.parent as usize];
        first.unwrap_or(candidate.placement)
    }

    fn finish_layer(&mut self) {
        self.pending = std::mem::take(&mut self.kept).into_sorted_vec();
        self.pending.reverse();
        self.layers_left -= 1;
        match self.pending.last() {
            Some(&Reverse(best)) => self.best = Some(best),
            None => self.layers_left = 0,
        }
        let share = (self.limit - self.nodes) / self.layers_left.max(1);
        self.layer_end = self.nodes + share;
        self.most_kept = match self.layers_left {
            0 | 1 => 1,
            _ => (share / NODES_PER_KEPT + 1) as usize,
        };
    }

    /// Builds a candidate's line and, unless a better one came to the same state, values each placement after it.
    fn extend(&mut self, candidate: Candidate) {
        let (parent, _) = self.parents[candidate.parent as usize];
        let line = parent.after(&self.context, candidate.placement);
        let fingerprint = line.fingerprint();
        let place = (fingerprint >> (64 - self.seen.len().ilog2())) as usize;
        if std::mem::replace(&mut self.seen[place], fingerprint) == fingerprint {
            return;
        }
        self.parents.push((line, Some(self.first_of(candidate))));

        let dealt = self.context.queue[usize::from(line.depth)];
        let spare = line.spare.filter(|&spare| spare != dealt);
        self.placements.clear();
        for kind in [Some(dealt), spare].into_iter().flatten() {
            let start = line.spawn(self.context.rules, kind);
            self.generator
                .generate(&line.grid, start, &mut self.placements);
        }
        self.value_placements();
    }

    /// Values `placements` after the newest parent, as far as the limit allows.
    fn value_placements(&mut self) {
        let parent = self.parents.len() - 1;
        let (line, _) = &self.parents[parent];
        self.placements.truncate((self.limit - self.nodes) as usize);
        for &placement in &self.placements {
            let candidate = Candidate {
                value: line.after(&self.context, placement).value(&self.context),
                serial: self.nodes,
                parent: parent as u32,
                placement,
            };
            self.nodes += 1;
            if self.kept.len() < self.most_kept {
                self.kept.push(Reverse(candidate));
            } else if let Some(mut worst) = self.kept.peek_mut()
                && candidate.value > worst.0.value
            {
                *worst = Reverse(candidate);
            }
        }
    }
}
