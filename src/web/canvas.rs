//! Paints pictures, touching only the pixels that differ from the last one.

use super::js::OrLog;
use crate::view::{Colour, Figure, Picture, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The bricks and the ghosts need about fifty. Fades bring new ones all the time.
const MOST_STYLES: usize = 128;

#[wasm_bindgen]
extern "C" {
    type Styled;

    /// web-sys takes a `&str`, which is decoded anew at each call.
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &Styled, style: &JsValue);
}

pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    shown: Picture,
    /// The colours in use, as the browser's strings.
    styles: Vec<(Colour, JsValue)>,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        let context = element
            .get_context("2d")
            .or_log()
            .flatten()
            .expect("the browser gave no 2D canvas");
        Self {
            element,
            context: context.unchecked_into(),
            shown: Picture::default(),
            styles: Vec::new(),
        }
    }

    pub fn shows(&self, picture: &Picture) -> bool {
        self.shown == *picture
    }

    /// Makes the next paint a whole one, as after the browser has lost the pixels.
    pub fn forget(&mut self) {
        self.shown = Picture::default();
    }

    fn fill_with(&mut self, colour: Colour) {
        let context: &Styled = self.context.unchecked_ref();
        if let Some((_, style)) = self.styles.iter().find(|(known, _)| *known == colour) {
            return context.set_fill_style(style);
        }
        if self.styles.len() == MOST_STYLES {
            self.styles.clear();
        }
        let style = colour.css().into();
        context.set_fill_style(&style);
        self.styles.push((colour, style));
    }

    fn polygon(&self, corners: &[(f64, f64)]) {
        self.context.begin_path();
        corners
            .iter()
            .for_each(|&(x, y)| self.context.line_to(x, y));
        self.context.fill();
    }

    /// Repaints the whole of a picture that differs.
    pub fn paint(&mut self, picture: Picture) {
        if self.shows(&picture) {
            return;
        }
        if picture.area != self.shown.area {
            self.element.set_width(picture.area.width as u32);
            self.element.set_height(picture.area.height as u32);
        }
        self.repaint(&picture, picture.area);
        self.shown = picture;
    }

    /// Repaints the parts that differ, and gives the number of marks in them.
    pub fn paint_changes(&mut self, picture: Picture) -> usize {
        if picture.area != self.shown.area {
            self.paint(picture);
            return self.shown.marks.len();
        }
        let mut marks = 0;
        for dirty in picture.differences(&self.shown) {
            self.repaint(&picture, dirty);
            marks += picture.marks_in(dirty).count();
        }
        self.shown = picture;
        marks
    }

    fn repaint(&mut self, picture: &Picture, dirty: Rect) {
        let (context, area) = (self.context.clone(), picture.area);
        let floats =
            |rect: Rect| [rect.x - area.x, rect.y - area.y, rect.width, rect.height].map(f64::from);
        let [x, y, width, height] = floats(dirty);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);
        let mut colour = None;
        for mark in picture.marks_in(dirty) {
            if colour.replace(mark.colour) != Some(mark.colour) {
                self.fill_with(mark.colour);
            }
            let [x, y, width, height] = floats(mark.rect);
            let (middle, centre) = (x + width / 2.0, y + height / 2.0);
            match mark.figure {
                Figure::Whole => context.fill_rect(x, y, width, height),
                Figure::Corner => self.polygon(&[(x, y), (x + width, y), (x, y + height)]),
                Figure::Diamond => self.polygon(&[
                    (middle, y),
                    (x + width, centre),
                    (middle, y + height),
                    (x, centre),
                ]),
                Figure::Ring(thickness) => {
                    let thickness = f64::from(thickness);
                    context.set_stroke_style_str(&mark.colour.css());
                    context.set_line_width(thickness);
                    context.begin_path();
                    let radius = ((width - thickness) / 2.0).max(0.0);
                    context
                        .arc(middle, centre, radius, 0.0, std::f64::consts::TAU)
                        .or_log();
                    context.stroke();
                }
            }
        }
        context.restore();
    }
}
