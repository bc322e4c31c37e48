//! Charts, through plotters' back ends: a canvas on the page, SVG in an export.
//!
//! Plotters takes whole pixels and clamps what lies outside, so this draws on a finer grid and clips first.

use plotters::backend::DrawingBackend;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, IntoFont, RGBColor};
use plotters_canvas::CanvasBackend;
use plotters_svg::SVGBackend;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::svg::INTERFACE_FONT;
use crate::platform::size::fit_canvas;
use crate::scene::chart::{Chart, Series};
use crate::scene::paint::{Ink, Palette};
use crate::scene::{Look, Pixel, Vector, clip};

/// Plotters' pixels in one CSS pixel.
const FINENESS: f64 = 4.0;
const TEXT_SIZE: f64 = 11.5;

pub fn draw_on_canvas(
    canvas: &HtmlCanvasElement,
    chart: &Chart,
    size: Pixel,
    palette: &Palette,
    look: Look,
) -> Option<()> {
    let scale = fit_canvas(canvas, size) / FINENESS;
    let context = CanvasRenderingContext2d::from(JsValue::from(canvas.get_context("2d").ok()??));
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0).ok()?;
    context.clear_rect(0.0, 0.0, size.x * FINENESS + 4.0, size.y * FINENESS + 4.0);
    context.set_line_join("round");
    Plot::new(CanvasBackend::with_canvas_object(canvas.clone())?, chart, size, palette, look, 1.0).draw()
}

pub fn markup(chart: &Chart, size: Pixel, palette: &Palette, look: Look) -> String {
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, ((size.x * FINENESS) as u32, (size.y * FINENESS) as u32));
    // plotters-svg divides font sizes by 1.24.
    Plot::new(backend, chart, size, palette, look, 1.24).draw();
    format!("<g transform=\"scale({})\" stroke-linejoin=\"round\">{svg}</g>\n", 1.0 / FINENESS)
}

struct Plot<'a, Backend> {
    backend: Backend,
    chart: &'a Chart,
    palette: &'a Palette,
    look: Look,
    font_scale: f64,
    bottom_left: Pixel,
    top_right: Pixel,
}

fn fine(pixel: Pixel) -> (i32, i32) {
    ((pixel.x * FINENESS).round() as i32, (pixel.y * FINENESS).round() as i32)
}

impl<'a, Backend: DrawingBackend> Plot<'a, Backend> {
    fn new(backend: Backend, chart: &'a Chart, size: Pixel, palette: &'a Palette, look: Look, font_scale: f64) -> Self {
        let longest = chart.y.ticks.iter().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
        let text = TEXT_SIZE * look.weight;
        let bottom_left = Pixel::new(20.0 + 0.62 * text * longest as f64, size.y - 2.3 * text);
        Self {
            backend,
            chart,
            palette,
            look,
            font_scale,
            bottom_left,
            top_right: Pixel::new(size.x - 22.0, 40.0 * look.weight + text),
        }
    }

    /// From shares of the two axes.
    fn pixel(&self, share: Vector) -> Pixel {
        self.bottom_left + (self.top_right - self.bottom_left).component_mul(&share.xy())
    }

    fn share(&self, [x, y]: [f64; 2]) -> Vector {
        Vector::new(self.chart.x.share(x), self.chart.y.share(y), 0.0)
    }

    fn colour(&self, ink: Ink) -> RGBColor {
        let [red, green, blue] = self.palette.rgb(ink);
        RGBColor(red, green, blue)
    }

    fn text(&mut self, text: &str, at: Pixel, ink: Ink, anchor: HPos) -> Option<()> {
        let font = (INTERFACE_FONT, TEXT_SIZE * self.look.weight * FINENESS * self.font_scale).into_font();
        let style = font.color(&self.colour(ink)).pos(Pos::new(anchor, VPos::Center));
        self.backend.draw_text(text, &style, fine(at)).ok()
    }

    fn line(&mut self, points: &[[f64; 2]], ink: Ink, width: f64, opacity: f64) -> Option<()> {
        let mut strokes: Vec<Vec<(i32, i32)>> = Vec::new();
        // A long run has many steps to a pixel, and stroking each is most of a chart's cost.
        let mut thinned: Vec<Vector> = points.iter().map(|&point| self.share(point)).collect();
        let last = thinned.pop();
        thinned.dedup_by(|next, kept| (self.pixel(*next) - self.pixel(*kept)).amax() < 1.5);
        thinned.extend(last);
        for pair in thinned.windows(2) {
            let inside = clip::segment(pair[0], pair[1], Vector::repeat(0.5), Vector::repeat(0.500_001));
            let Some([from, to]) = inside.map(|ends| ends.map(|end| fine(self.pixel(end)))) else { continue };
            match strokes.last_mut() {
                Some(stroke) if stroke.last() == Some(&from) => stroke.extend((to != from).then_some(to)),
                _ => strokes.push(vec![from, to]),
            }
        }
        let style = self.colour(ink).mix(opacity).stroke_width((width * FINENESS) as u32);
        strokes.into_iter().try_for_each(|stroke| self.backend.draw_path(stroke, &style).ok())
    }

    fn draw(mut self) -> Option<()> {
        let Chart { x, y, series } = self.chart;
        let spacing = (self.bottom_left.y - self.top_right.y).max(1.0) / y.ticks.len().max(1) as f64;
        for (value, name) in y.ticks.iter().step_by((1.2 * TEXT_SIZE * self.look.weight / spacing).ceil() as usize) {
            self.line(&x.range.map(|end| [end, *value]), Ink::Grid, 1.0, 1.0)?;
            self.text(
                name,
                self.pixel(self.share([x.range[0], *value])) - Pixel::new(8.0, 0.0),
                Ink::Soft,
                HPos::Right,
            )?;
        }
        self.line(&x.range.map(|end| [end, y.range[0]]), Ink::Axis, 1.0, 1.0)?;
        let below = Pixel::new(0.0, 1.15 * TEXT_SIZE * self.look.weight);
        for (value, name) in &x.ticks {
            self.text(name, self.pixel(self.share([*value, y.range[0]])) + below, Ink::Soft, HPos::Center)?;
        }
        series.iter().try_for_each(|(series, ink)| self.series(series, *ink))?;
        self.backend.present().ok()
    }

    fn series(&mut self, series: &Series, ink: Ink) -> Option<()> {
        let weight = self.look.weight * if self.look.lit == Some(ink) { 1.6 } else { 1.0 };
        let filled = self.colour(ink).filled();
        match series {
            Series::Line(points) => self.line(points, ink, 2.0 * weight, 1.0),
            Series::Faint(points) => self.line(points, ink, 1.5 * weight, 0.28),
            Series::Dot(at) if (self.share(*at).xy().add_scalar(-0.5)).amax() <= 0.500_001 => self
                .backend
                .draw_circle(fine(self.pixel(self.share(*at))), (4.0 * weight * FINENESS) as u32, &filled, true)
                .ok(),
            Series::Dot(_) => Some(()),
            Series::Level(height, name) => {
                self.line(&self.chart.x.range.map(|end| [end, *height]), ink, 1.0, 0.7)?;
                let start = self.pixel(self.share([self.chart.x.range[0], *height]));
                self.text(name, start + Pixel::new(2.0, 0.8 * TEXT_SIZE * self.look.weight), ink, HPos::Left)
            }
            Series::Bar { x, heights: [low, high], caption } => {
                let corners = [[x - 0.32, *high], [x + 0.32, *low]].map(|corner| self.pixel(self.share(corner)));
                self.backend.draw_rect(fine(corners[0]), fine(corners[1]), &filled, true).ok()?;
                let longest = self.chart.series.iter().map(|(series, _)| {
                    if let Series::Bar { caption, .. } = series { caption.chars().count() } else { 0 }
                });
                let fits = (corners[1].x - corners[0].x) / 0.64
                    > 0.62 * TEXT_SIZE * self.look.weight * longest.max().unwrap_or(0) as f64;
                let above =
                    Pixel::new((corners[0].x + corners[1].x) / 2.0, corners[0].y - 0.8 * TEXT_SIZE * self.look.weight);
                if fits { self.text(caption, above, Ink::Text, HPos::Center) } else { Some(()) }
            }
        }
    }
}
