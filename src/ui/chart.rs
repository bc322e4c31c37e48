//! A chart on a canvas that follows its card's size.

use std::rc::Rc;

use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::Surroundings;
use crate::platform::size::SizeWatch;
use crate::render::chart::draw_on_canvas;
use crate::scene::Pixel;
use crate::scene::chart::Chart;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub chart: Rc<Chart>,
    pub around: Surroundings,
}

#[derive(Default)]
pub struct ChartView {
    canvas: NodeRef,
    size: Pixel,
    watch: Option<SizeWatch>,
}

impl ChartView {
    fn draw(&self, ChartProps { chart, around }: &ChartProps) {
        if let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>().filter(|_| self.size.min() > 0.0) {
            draw_on_canvas(&canvas, chart, self.size, &around.palette, around.look);
        }
    }
}

impl Component for ChartView {
    type Message = Pixel;
    type Properties = ChartProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, size: Pixel) -> bool {
        self.size = size;
        self.draw(context.props());
        false
    }

    fn changed(&mut self, context: &Context<Self>, _: &ChartProps) -> bool {
        self.draw(context.props());
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <canvas class="chart" ref={&self.canvas} /> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let link = context.link().clone();
        self.watch = self.canvas.cast().map(|canvas| SizeWatch::new(&canvas, move |size| link.send_message(size)));
    }
}
